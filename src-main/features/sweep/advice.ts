import type { CheckedInput } from '../../../src-shared/contract';
import { shorten } from '../../../src-shared/text';
import type { Core } from '../../kernel/core/core';
import { IS_REMINDER, items, OPEN } from '../../kernel/records/items';
import { matchQuery } from '../../kernel/store/search';
import { SEARCH_SLOTS } from '../../kernel/store/search-index';
import { failedTest, isSameMatter } from './rules';

const WORDS_TRIED = 6;
const CANDIDATES_PER_WORD = 30;

export function advise(
  { store, clock }: Core,
  { title, dueAt, except }: CheckedInput<'sweep.advise'>,
): string | null {
  const longestWords = title
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .slice(0, WORDS_TRIED);
  for (const match of [title, ...longestWords].map(matchQuery)) {
    if (match === null) continue;
    const twin = items
      .where(
        store,
        `${IS_REMINDER} AND ${OPEN} AND id IN (SELECT rowid / 8 FROM search WHERE search MATCH :match
           AND rowid % 8 = ${SEARCH_SLOTS.items} ORDER BY rowid DESC LIMIT ${CANDIDATES_PER_WORD})`,
        { match },
      )
      .find(
        (other) =>
          other.id !== except &&
          isSameMatter({ title: other.description, dueAt: other.due }, { title, dueAt }),
      );
    if (twin) return `${twin.id} “${shorten(twin.description, 60)}” is already open.`;
  }
  return failedTest({ title, detail: '', dueAt }, clock())?.advice ?? null;
}
