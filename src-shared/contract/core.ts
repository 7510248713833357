import * as z from 'zod';
import { ACTORS } from '../records';
import { LATEST_DAY_END, type Settings } from '../records/settings';
import type { Moment } from '../time/moment';
import type { HistoryEntry, Page } from '../rules/views';
import { read, task, write } from './define';
import * as field from './fields';
import { savedFilters } from './organise';
import { requestRule } from './suggestions';

/** A keyboard shortcut in Electron's notation. */
const ACCELERATOR =
  /^(?:(?:CommandOrControl|CmdOrCtrl|Command|Cmd|Control|Ctrl|Alt|Option|Shift|Super|Meta)\+){1,4}(?:[!-*,-~]|F\d\d?|Space|Plus|Tab|Enter|Return|Insert|Delete|Backspace|Home|End|PageUp|PageDown|Up|Down|Left|Right)$|^F\d\d?$/;

/** Ctrl or Cmd with one letter, such as Ctrl+C. Taking one globally would break it in every other app. */
const COMMON_SHORTCUT = /^C\w+\+[A-Z]$/i;

const settings = () =>
  z.strictObject({
    hotkey: z
      .string()
      .refine(
        (keys) => ACCELERATOR.test(keys) && !/^Shift\+.$/.test(keys),
        'needs Ctrl, Cmd or Alt and a key, such as Control+Alt+T',
      )
      .refine(
        (keys) => !COMMON_SHORTCUT.test(keys),
        'would take a key that every app needs. Add Shift or Alt',
      ),
    theme: z.enum(['system', 'light', 'dark']),
    startAtLogin: z.boolean(),
    trayCount: z.enum(['today', 'overdue', 'approvals', 'todos', 'nothing']),
    dayEndsAt: z.int().min(0).max(LATEST_DAY_END),
    notifications: z.boolean(),
    quietHours: z.object({ from: field.time(), to: field.time() }).nullable(),
    workingHours: z.object({ from: field.time(), to: field.time() }),
    guidelines: field.longText(),
    aboutYou: field.longText(),
    autoSync: z.boolean(),
    sweepEvery: z.enum(['four-hours', 'day', 'week', 'never']),
    sweepTime: field.time(),
    todoReview: z.boolean(),
    githubMinutes: z.int().min(1).max(1440),
    githubScans: z.boolean(),
    githubWatch: z.boolean().nullable(),
    githubFollow: z.boolean(),
    githubTeams: z
      .array(z.string().regex(/^[\w-]{1,100}\/[\w.-]{1,100}$/, 'must look like org/team'))
      .max(20),
    githubRules: z.array(requestRule()).max(200),
    slackScans: z.boolean(),
    mailScans: z.boolean(),
    logbook: z.boolean(),
    savedFilters: savedFilters(),
    githubOwners: z
      .array(z.string().regex(/^[\w-]{1,100}$/, 'must be names of GitHub organisations'))
      .max(50),
  }) satisfies z.ZodType<Settings>;

export const coreContract = {
  'clock.now': read<Moment>()('anyone', field.nothing),
  'settings.get': read<Settings>()('user', field.nothing),
  'settings.update': write<Settings>('Changed settings')('user', () => settings().partial()),

  /** Lists entries, newest first. `before` is the id of the last entry already seen. */
  'history.list': read<HistoryEntry[]>()('user', () =>
    z.strictObject({
      subject: field.id().optional(),
      before: z.int().optional(),
      limit: z.int().min(1).max(1000).default(100),
    }),
  ),
  /** The latest entries by day, as the Activity page shows them. */
  'history.activity': read<Page<HistoryEntry>>()('user', () =>
    z.strictObject({ actor: z.enum(ACTORS).optional(), ...field.slice() }),
  ),
  /** The entry that Undo would reverse now. */
  'history.next': read<number | null>()('user', field.nothing),
  /**
   * Makes one step of the user's latest entry and an `earlier` one that it continues, as when text is saved
   * while it is typed. Returns the latest entry.
   */
  'history.join': task<number | null>()('user', () => z.strictObject({ earlier: z.int().nullable() })),
  /** Reverses one entry, by default the user's latest, and returns that entry. */
  'history.undo': task<HistoryEntry>()('user', () => z.strictObject({ entry: z.int().optional() })),
  'history.redo': task<HistoryEntry>()('user', field.nothing),
};
