import { withoutRepeatedSubject } from '../../../src-shared/text/mail';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { Core } from '../../kernel/core/core';
import { clockHasJumped } from '../items/clock-jumps';
import { pacer } from '../../platform/pace';
import { proposals } from '../../kernel/records/proposals';
import { IS_REMINDER, IS_TODO, items } from '../../kernel/records/items';
import { messages } from '../../kernel/records/messages';
import { readSettings } from '../../kernel/records/settings';
import { priorityNotes } from '../../kernel/records/sweep';
import type { Row, Store, Value } from '../../kernel/store/store';
import type { RecordTable } from '../../kernel/store/table';
import type { Board, Lesson } from './rules/board';

const ROWS_AT_ONCE = 200;
const LESSONS_KEPT = 2000;

async function readAll<T extends { id: string }>(
  store: Store,
  table: RecordTable<T>,
  where: string,
): Promise<T[]> {
  const pace = pacer();
  const all: T[] = [];
  for (let after: Value = 0; ; await pace()) {
    const rows: Row[] = store.all(
      `SELECT * FROM ${table.name} WHERE id > :after AND ${where} ORDER BY id LIMIT ${ROWS_AT_ONCE}`,
      { after },
    );
    all.push(...rows.map((row) => table.fromRow(store, row)));
    if (rows.length < ROWS_AT_ONCE) return all;
    after = rows.at(-1)?.id ?? 0;
  }
}

function lessonOf({ traits, reason, status, verb }: Proposal): Lesson {
  if (status === 'rejected') return { traits, reason, answer: 'kept' };
  return { traits, reason, answer: verb === 'complete' ? 'completed' : 'dismissed' };
}

/**
 * Reads in small batches, so that the windows stay responsive. The caller finds out from the journal whether
 * anything changed meanwhile.
 */
export async function readBoard({ store, clock }: Core): Promise<Board> {
  const all = await readAll(store, items, `${IS_REMINDER} AND trashed_at IS NULL`);
  const open = all.filter(({ done }) => done === null);
  const answered = `source = 'sweep' AND verb != 'ask' AND status IN ('approved', 'rejected')`;
  return {
    now: clock(),
    autoSync: readSettings(store).autoSync,
    clockHasJumped: clockHasJumped(store, clock()),
    open,
    history: all.filter(({ done }) => done !== null),
    todos: open.length === 0 ? [] : await readAll(store, items, `${IS_TODO} AND trashed_at IS NULL`),
    priorityNotes: await readAll(store, priorityNotes, 'true'),
    messages: (await readAll(store, messages, 'true')).map(withoutRepeatedSubject),
    lessons: (await readAll(store, proposals, answered)).slice(-LESSONS_KEPT).map(lessonOf),
  };
}
