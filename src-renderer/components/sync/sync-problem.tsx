import { datedProblem } from '../../../src-shared/rules/views/sync';
import { useNow, useRead } from '../../api/queries';
import { Button } from '../../ui/controls/buttons';
import { Problem } from '../../ui/controls/states';
import { goTo } from '../../ui/place';

/** A file that is still on its way, or a short time offline, passes by itself. */
const PATIENCE_MS = 15 * 60_000;

/** The problem of sync, once it has lasted or if only the user can mend it. */
export function useLastingSyncProblem(): string | null {
  const now = useNow();
  const status = useRead('sync.status', {}).data;
  if (!status?.problemSince) return null;
  const hasLasted = Math.abs(Date.parse(now.instant) - Date.parse(status.problemSince)) >= PATIENCE_MS;
  return hasLasted || status.remedy ? datedProblem(status, now) : null;
}

export function SyncProblem() {
  const settings = <Button onClick={() => goTo('settings', 'Sync')}>Sync settings</Button>;
  return <Problem action={settings}>{useLastingSyncProblem()}</Problem>;
}
