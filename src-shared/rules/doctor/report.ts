import { plural } from '../../text';
import { FINDINGS, type CheckState, type Finding } from './findings';

/** What is checked, in the order in which it is shown. */
const CHECK_NAMES = {
  hotkey: 'Hotkey',
  tray: 'Tray icon',
  notifications: 'Notifications',
  login: 'Start at login',
  keychain: 'Keychain',
  network: 'Network',
  github: 'GitHub',
  slack: 'Slack',
  calendar: 'Calendars',
  mail: 'Mail',
  model: 'Model',
  store: 'Store',
  backup: 'Last backup',
  folder: 'Markdown folder',
  sync: 'Sync',
  phone: 'Phone',
};
export type CheckId = keyof typeof CHECK_NAMES;

export const STATE_NAMES: Record<CheckState, string> = {
  ok: 'OK',
  problem: 'Problem',
  off: 'Not in use',
  unknown: 'Not checked',
};

export interface Check {
  finding: Finding;
  days?: number;
  /** Which proxy and certificates are in use, in the fixed words of `describeNetwork`. */
  network?: string;
  /** The failure in its own words. It may name an account, a file or an item, so no report includes it. */
  detail?: string | null;
}

export interface Examination {
  system: { tend: string; electron: string; platform: string; arch: string; appRunning: boolean };
  checks: Record<CheckId, Check>;
}

export interface ReportedCheck {
  id: CheckId;
  name: string;
  state: CheckState;
  finding: Finding;
  summary: string;
  remedy: string | null;
}

/** What is safe to share of an examination. */
export interface Report {
  ok: boolean;
  system: Examination['system'];
  checks: ReportedCheck[];
}

export function reportOf({ system, checks }: Examination): Report {
  const reported = (Object.keys(CHECK_NAMES) as CheckId[]).map((id) => {
    const { finding, days = 0, network = '' } = checks[id];
    const { state, summary, remedy } = FINDINGS[finding];
    const name = CHECK_NAMES[id];
    const filled = summary.replace('{days}', plural(days, 'day')).replace('{network}', network);
    return { id, name, state, finding, summary: filled, remedy };
  });
  return { ok: reported.every(({ state }) => state !== 'problem'), system, checks: reported };
}

export function verdictOf({ checks }: Report): string {
  const count = checks.filter(({ state }) => state === 'problem').length;
  return count === 0
    ? 'Nothing needs mending'
    : `${plural(count, 'thing')} ${count === 1 ? 'needs' : 'need'} mending`;
}

const STATE_WIDTH = 13;
const NAME_WIDTH = 17;

/** The report as plain text. `noteFor` can add a line under a check. */
export function reportLines(report: Report, noteFor?: (id: CheckId) => string | null | undefined): string[] {
  const { tend, electron, platform, arch, appRunning } = report.system;
  const indent = ' '.repeat(STATE_WIDTH + NAME_WIDTH);
  return [
    `Tend ${tend}, Electron ${electron}, ${platform} ${arch}. The app is ${appRunning ? '' : 'not '}running.`,
    '',
    ...report.checks.flatMap(({ id, name, state, summary, remedy }) => [
      STATE_NAMES[state].padEnd(STATE_WIDTH) + name.padEnd(NAME_WIDTH) + summary,
      ...[noteFor?.(id), remedy].flatMap((line) => (line ? indent + line : [])),
    ]),
    '',
    `${verdictOf(report)}.`,
  ];
}
