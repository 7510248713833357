import type { Time } from '../time/day';
import type { SavedFilter } from './saved-filter';
import type { Field } from './schema';
import type { RequestRule } from './suggestions';

export interface Settings {
  /** The global quick-add shortcut, in Electron's accelerator notation. */
  hotkey: string;
  theme: 'system' | 'light' | 'dark';
  startAtLogin: boolean;
  /** What the number on the tray icon counts. */
  trayCount: 'today' | 'overdue' | 'approvals' | 'todos' | 'nothing';
  /** The hour after midnight at which today becomes tomorrow. */
  dayEndsAt: number;
  notifications: boolean;
  /** Notifications wait until these hours end. They may span midnight. */
  quietHours: { from: Time; to: Time } | null;
  /** Free time is counted within these hours. They may span midnight. */
  workingHours: { from: Time; to: Time };
  /** The Markdown of the `Priority Guidelines` section of TODO.md. */
  guidelines: string;
  /** The facts that the user agreed to have remembered, as text that they edit. */
  aboutYou: string;
  /** When this is off, the sweep asks for approval even of what is proven done. */
  autoSync: boolean;
  sweepEvery: 'four-hours' | 'day' | 'week' | 'never';
  sweepTime: Time;
  /** The weekly review has a step for quiet todos. */
  todoReview: boolean;
  githubMinutes: number;
  /** Scan every hour, as well as when asked. */
  githubScans: boolean;
  /** Suggest new review requests and mentions at each refresh. It is null until the user has answered the offer. */
  githubWatch: boolean | null;
  /** Each refresh adds a todo for every open pull request of the user's that has never had one. */
  githubFollow: boolean;
  /** The teams, as `org/team`, whose review requests are suggested and count as the user's. */
  githubTeams: string[];
  githubRules: RequestRule[];
  /** Scans and suggestions are limited to these organisations. An empty list sets no limit. */
  githubOwners: string[];
  /** Import saved messages every hour, as well as when asked. */
  slackScans: boolean;
  /** Scan for flagged mail every hour, as well as when asked. */
  mailScans: boolean;
  /** Keep a line for everything completed. Turning this off clears the Logbook. */
  logbook: boolean;
  savedFilters: SavedFilter[];
}

/** The row of the settings that says which computer carries the phone. No command for settings reads or sets it. */
export const PHONE_CARRIER = 'phoneCarrier';

/**
 * Whether all of the user's computers hold the same value of a setting, or each holds its own. What decides how
 * shared records are read, judged or kept is shared. How one computer looks, notifies and polls is its own, and so
 * is a switch that works through one of its sign-ins.
 */
export const SETTING_SCOPES: Record<keyof Settings, Exclude<Field['scope'], 'derived'>> = {
  hotkey: 'local',
  theme: 'local',
  startAtLogin: 'local',
  trayCount: 'local',
  dayEndsAt: 'shared',
  notifications: 'local',
  quietHours: 'local',
  workingHours: 'shared',
  guidelines: 'shared',
  aboutYou: 'shared',
  autoSync: 'shared',
  sweepEvery: 'shared',
  sweepTime: 'shared',
  todoReview: 'shared',
  githubMinutes: 'local',
  githubScans: 'local',
  githubWatch: 'local',
  githubFollow: 'local',
  githubTeams: 'shared',
  githubRules: 'shared',
  githubOwners: 'shared',
  slackScans: 'local',
  mailScans: 'local',
  logbook: 'shared',
  savedFilters: 'shared',
};

/** The words of TODO.md's template. */
export const DEFAULT_GUIDELINES = `- P0: Blocking others or time-sensitive (incidents, deadlines today)
- P1: Others are waiting on you (review requests, blocking reviews)
- P2: Important and should be done soon (assigned issues, active PRs)
- P3: Should be done but not urgent (follow-ups, draft PRs)
- P4: Nice to have, no pressure (exploration, cleanup)
- P5: Blocked — waiting on someone else, no action possible`;

export const LATEST_DAY_END = 6;

export const DEFAULT_SETTINGS: Settings = {
  hotkey: 'CommandOrControl+Shift+Space',
  theme: 'system',
  startAtLogin: false,
  trayCount: 'today',
  dayEndsAt: 0,
  notifications: true,
  quietHours: null,
  workingHours: { from: '09:00', to: '17:00' },
  guidelines: DEFAULT_GUIDELINES,
  aboutYou: '',
  autoSync: true,
  sweepEvery: 'day',
  sweepTime: '08:00',
  todoReview: true,
  githubMinutes: 10,
  githubScans: false,
  githubWatch: null,
  githubFollow: false,
  githubTeams: [],
  githubRules: [],
  githubOwners: [],
  slackScans: false,
  mailScans: false,
  logbook: true,
  savedFilters: [],
};
