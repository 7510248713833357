import { CircleAlert, CircleCheck, CircleDashed, CircleMinus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import {
  reportLines,
  reportOf,
  STATE_NAMES,
  verdictOf,
  type CheckId,
  type Examination,
  type ReportedCheck,
} from '../../../src-shared/rules/doctor/report';
import { messageOf } from '../../../src-shared/errors';
import { call } from '../../api/bridge';
import { useDesktopStatus } from '../../api/queries';
import { act, copy } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { goTo } from '../../ui/place';
import { showToast } from '../../ui/toast';
import { Group, Setting } from './parts';

const ICONS = { ok: CircleCheck, problem: CircleAlert, off: CircleMinus, unknown: CircleDashed };

const GROUPS: Record<string, CheckId[]> = {
  'This computer': ['hotkey', 'tray', 'notifications', 'login', 'keychain', 'network'],
  Services: ['github', 'slack', 'calendar', 'mail', 'model'],
  'Your data': ['store', 'backup', 'folder', 'sync', 'phone'],
};

/** Problems come first, where they are seen without scrolling. */
function groupsOf(checks: ReportedCheck[]): [string, ReportedCheck[]][] {
  const others = checks.filter(({ state }) => state !== 'problem');
  const groups: [string, ReportedCheck[]][] = [
    ['To mend', checks.filter(({ state }) => state === 'problem')],
  ];
  for (const [title, ids] of Object.entries(GROUPS))
    groups.push([title, others.filter(({ id }) => ids.includes(id))]);
  return groups.filter(([, members]) => members.length > 0);
}

/** The group of Settings in which a problem is mended. */
const MENDED_IN: Partial<Record<CheckId, string>> = {
  hotkey: 'The app',
  github: 'GitHub',
  slack: 'Slack',
  calendar: 'Calendars',
  mail: 'Mail',
  model: 'Model',
  store: 'Backups',
  backup: 'Backups',
  folder: 'Markdown folder',
  sync: 'Sync',
};

/** This is no query, because queries run again after every change, and each examination signs in to services. */
function useExamination() {
  const [examination, setExamination] = useState<Examination | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(true);
  useEffect(() => {
    if (!busy) return;
    void call('doctor.examine', {})
      .then((found) => (setExamination(found), null), messageOf)
      .then((problem) => (setFailure(problem), setBusy(false)));
  }, [busy]);
  return { examination, failure, busy, checkAgain: () => setBusy(true) };
}

function CheckRow({
  check,
  detail,
  children,
}: {
  check: ReportedCheck;
  detail?: string | null;
  children: ReactNode;
}) {
  const { id, name, state, summary, remedy } = check;
  const Icon = ICONS[state];
  const group = state === 'problem' && MENDED_IN[id];
  return (
    <div className="setting doctor-check" data-state={state} role="group" aria-label={name}>
      <Icon role="img" aria-label={STATE_NAMES[state]} />
      <div className="doctor-finding">
        <div className="doctor-name">{name}</div>
        <div className="doctor-words selectable">
          <div className="doctor-summary">{summary}</div>
          {remedy && <div>{remedy}</div>}
          {detail && <div className="setting-help">{detail}</div>}
        </div>
      </div>
      {children}
      {group && (
        <Button aria-label={`Open the settings for ${name}`} onClick={() => goTo('settings', group)}>
          Open
        </Button>
      )}
    </div>
  );
}

export function Doctor() {
  const { version } = useDesktopStatus();
  const { examination, failure, busy, checkAgain } = useExamination();
  const report = examination && reportOf(examination);

  async function sendTest() {
    if ((await act('doctor.notify', {})) === null)
      showToast({ text: 'Sent a test. If you see none, check Do Not Disturb and the system’s settings.' });
    checkAgain();
  }

  return (
    <>
      <Group title={`Tend ${version}`}>
        <Setting
          name={
            <strong role="status">
              {busy ? 'Checking…' : report && !failure ? verdictOf(report) : 'Not checked'}
            </strong>
          }
          help="The report holds no token, address, name, path or item."
          problem={failure}
        >
          <Button onClick={checkAgain}>Check again</Button>
          <Button
            disabled={!report}
            onClick={() => report && copy(reportLines(report).join('\n'), 'the report')}
          >
            Copy the report
          </Button>
        </Setting>
      </Group>
      {report &&
        groupsOf(report.checks).map(([title, checks]) => (
          <Group key={title} title={title}>
            {checks.map((check) => (
              <CheckRow key={check.id} check={check} detail={examination.checks[check.id].detail}>
                {check.id === 'notifications' && <Button onClick={() => void sendTest()}>Send a test</Button>}
              </CheckRow>
            ))}
          </Group>
        ))}
    </>
  );
}
