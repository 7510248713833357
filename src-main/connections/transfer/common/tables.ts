import { listItems, lists } from '../../../kernel/records/lists';
import { logbook } from '../../../kernel/records/logbook';
import { proposals } from '../../../kernel/records/proposals';
import { items } from '../../../kernel/records/items';
import { messages } from '../../../kernel/records/messages';
import { log, priorityNotes } from '../../../kernel/records/sweep';
import type { Kind } from '../../../formats/common/kinds';

/** The table for each kind of record. */
export const TABLES = {
  todo: items,
  reminder: items,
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
