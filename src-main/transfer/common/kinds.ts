import { hash } from 'node:crypto';
import { listItems, lists } from '../../records/lists';
import { proposals } from '../../records/proposals';
import { messages, reminders } from '../../records/reminders';
import { log, priorityNotes } from '../../records/sweep';
import { todos } from '../../records/todos';
import type { Incoming } from './bundle';

export type Kind = Incoming['kind'];

/** A kind comes after those that its records name. */
export const TABLES = {
  todo: todos,
  reminder: reminders,
  'priority note': priorityNotes,
  message: messages,
  list: lists,
  'list item': listItems,
  'log line': log,
  proposal: proposals,
} satisfies Record<Kind, unknown>;

export const KINDS = Object.keys(TABLES) as Kind[];

/** The field, and the column, that names a record. */
export const TITLES: Record<Kind, string> = {
  todo: 'description',
  reminder: 'title',
  'priority note': 'text',
  message: 'subject',
  list: 'title',
  'list item': 'text',
  'log line': 'title',
  proposal: 'title',
};

export const titleOf = ({ kind, fields }: Pick<Incoming, 'kind'> & { fields: object }): string =>
  String((fields as Record<string, unknown>)[TITLES[kind]]);

/** Identifies one of Tend's own records in any store. */
export const stampOf = (id: string, createdAt: string, title: string): string =>
  `tend:${hash('sha256', [id, createdAt, title].join('\n'), 'base64url').slice(0, 20)}`;

/** The ids by which proposals and the log name other records. */
export const LINKED_ID = /\b(?:TODO|REM|LIST|ITEM)-\d+\b/g;
