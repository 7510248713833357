import { listItems, lists } from '../../../kernel/records/lists';
import { logbook } from '../../../kernel/records/logbook';
import { proposals } from '../../../kernel/records/proposals';
import { messages, reminders } from '../../../kernel/records/reminders';
import { log, priorityNotes } from '../../../kernel/records/sweep';
import { todos } from '../../../kernel/records/todos';
import type { Kind } from '../../../formats/common/kinds';

/** The table for each kind of record. */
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

/** Matches the ids by which proposals and the log refer to other records. */
export const LINKED_ID = /\b(?:TODO|REM|LIST|ITEM)-\d+\b/g;
