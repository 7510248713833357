import { datedProblem } from '../../../src-shared/rules/views/sync';
import { useNow, useRead } from '../../api/queries';
import { Button } from '../../ui/controls/buttons';
import { Problem } from '../../ui/controls/states';
import { goTo } from '../../ui/place';

/** A file that is still on its way, or a short time offline, passes by itself. */
const PATIENCE_MS = 15 * 60_000;

/** The problems of syncing with computers and with the phone, once they have lasted or if only the user can mend them. */
export function useLastingSyncProblems(): { section: string; problem: string }[] {
  const now = useNow();
  const all = [
    { section: 'Sync', subject: 'Sync', status: useRead('sync.status', {}).data },
    { section: 'Phone', subject: 'Sync with the phone', status: useRead('phone.status', {}).data },
  ];
  return all.flatMap(({ section, subject, status }) => {
    if (!status?.problemSince) return [];
    const hasLasted = Math.abs(Date.parse(now.instant) - Date.parse(status.problemSince)) >= PATIENCE_MS;
    const problem = (hasLasted || status.remedy) && datedProblem(status, now, subject);
    return problem ? { section, problem } : [];
  });
}

export const SyncProblem = () =>
  useLastingSyncProblems().map(({ section, problem }) => (
    <Problem
      key={section}
      action={<Button onClick={() => goTo('settings', section)}>{section} settings</Button>}
    >
      {problem}
    </Problem>
  ));
