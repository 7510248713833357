import type { Instant } from '../../../src-shared/time/day';

export const FORMAT = 'tend';
/** Goes up when an older Tend would lose or misread something. */
export const VERSION = 1;

/** The file's key for each kind of record. A record comes after those that it names. */
export const SECTIONS = {
  todo: 'todos',
  reminder: 'reminders',
  'priority note': 'priorityNotes',
  message: 'messages',
  list: 'lists',
  'list item': 'listItems',
  'log line': 'log',
  'logbook line': 'logbook',
  proposal: 'proposals',
} as const;

/** A reminder that the user restored, which the sweep leaves open. */
export interface Hold {
  id: string;
  fingerprint: string;
  at: Instant;
}
