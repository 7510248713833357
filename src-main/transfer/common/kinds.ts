import { hash } from 'node:crypto';
import { listItems, lists } from '../../records/lists';
import { logbook } from '../../records/logbook';
import { proposals } from '../../records/proposals';
import { messages, reminders } from '../../records/reminders';
import { log, priorityNotes } from '../../records/sweep';
import { todos } from '../../records/todos';
import type { Incoming } from './bundle';

export type Kind = Incoming['kind'];

/** The table for each kind of record, in the order of import: a kind comes after those that it links to. */
export const TABLES = {
  todo: todos,
  reminder: reminders,
  'priority note': priorityNotes,
  message: messages,
  list: lists,
  'list item': listItems,
  'log line': log,
  'logbook line': logbook,
  proposal: proposals,
} satisfies Record<Kind, unknown>;

export const KINDS = Object.keys(TABLES) as Kind[];

export const titleOf = ({ kind, fields }: Pick<Incoming, 'kind'> & { fields: object }): string =>
  String((fields as Record<string, unknown>)[TABLES[kind].titleField]);

/** The origin of a record in Tend's own export. It identifies the record in whichever store it is imported to. */
export const exportedOriginOf = (id: string, createdAt: string, title: string): string =>
  `tend:${hash('sha256', [id, createdAt, title].join('\n'), 'base64url').slice(0, 20)}`;

/** Matches the ids by which proposals and the log refer to other records. */
export const LINKED_ID = /\b(?:TODO|REM|LIST|ITEM)-\d+\b/g;
