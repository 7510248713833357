import { ITEM_PREFIXES } from '../../../../src-shared/records';
import { listItems, lists } from '../../../kernel/records/lists';
import { logbook } from '../../../kernel/records/logbook';
import { proposals } from '../../../kernel/records/proposals';
import { items } from '../../../kernel/records/items';
import { messages } from '../../../kernel/records/messages';
import { log, priorityNotes } from '../../../kernel/records/sweep';
import { numberIn, type AnyTable } from '../../../kernel/store/table';
import { isItemKind, type Kind } from '../../../formats/common/kinds';

/** The table for each kind of record. */
export const TABLES: Record<Kind, AnyTable> = {
  todo: items,
  reminder: items,
  'priority note': priorityNotes,
  message: messages,
  list: lists,
  'list item': listItems,
  'log line': log,
  'logbook line': logbook,
  proposal: proposals,
};

export const prefixOf = (kind: Kind): string =>
  isItemKind(kind) ? ITEM_PREFIXES[kind] : (TABLES[kind].schema.prefix ?? '');

/** The counter that numbers the records of a kind. */
export const counterOf = (kind: Kind): string => (isItemKind(kind) ? prefixOf(kind) : TABLES[kind].name);

/** Keeping a higher number would leave too few for the records that follow. */
const HIGHEST_KEPT = 999_999_999;

/** The number of an id in a file, or null if a record of this kind cannot keep it. */
export function keptNumber(kind: Kind, id: string): number | null {
  const number = numberIn(id, prefixOf(kind));
  return number && number <= HIGHEST_KEPT ? number : null;
}

/** Matches the ids and uids by which a proposal's key and words name other records. */
export const NAMED_RECORD = /\b(?:(?:TODO|REM|LIST|ITEM)-\d+|[\da-f]{8}-[\da-f-]{27})\b/g;
