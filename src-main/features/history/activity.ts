import type { CheckedInput } from '../../../src-shared/contract';
import { dayOf } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import type { HistoryEntry, Page } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { findEntry } from '../../kernel/store/journal';
import { describeEntry } from './entries';

/** Older entries are still in each item's own history. */
const ENTRIES_SHOWN = 2000;

/** Lists the latest entries, with one section for each local day. */
export function listActivity(
  { store, now }: Context,
  { actor, offset, limit }: CheckedInput<'history.activity'>,
): Page<HistoryEntry> {
  const entries = store.all<{ id: number; at: string }>(
    `SELECT id, at FROM journal WHERE action != '' AND actor = coalesce(:actor, actor) ORDER BY id DESC LIMIT ${ENTRIES_SHOWN}`,
    { actor: actor ?? null },
  );
  const sections: Page<never>['sections'] = [];
  for (const { at } of entries) {
    const [name, last] = [dayOf(localOf(at, now.zone)), sections.at(-1)];
    if (last?.name === name) last.count++;
    else sections.push({ name, count: 1 });
  }
  const shown = entries.slice(offset, offset + (limit ?? ENTRIES_SHOWN));
  return {
    total: entries.length,
    sections,
    rows: shown.map(({ id }) => describeEntry(store, findEntry(store, id))),
  };
}
