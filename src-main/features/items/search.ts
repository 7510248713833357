import type { CheckedInput } from '../../../src-shared/contract';
import type { SearchHit } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { listItems, lists } from '../../kernel/records/lists';
import { items } from '../../kernel/records/items';
import { containsWords, guessQuery, matchQuery, wordParams } from '../../kernel/store/search';
import { SEARCH_SLOTS, TRASH_OFFSET } from '../../kernel/store/search-index';
import type { Store } from '../../kernel/store/store';

type Query = CheckedInput<'items.search'>;

const SOURCES = [
  { table: items, slot: SEARCH_SLOTS.items, title: 'description', body: 'notes' },
  { table: listItems, slot: SEARCH_SLOTS.list_items, title: 'text', body: `''` },
] as const;

/** The parts that are searched, best first. */
const PARTS = [
  { inTrash: false, titlesOnly: true },
  { inTrash: false, titlesOnly: false },
  { inTrash: true, titlesOnly: true },
  { inTrash: true, titlesOnly: false },
];

/** Without a `match` for the index, it reads every row. */
function keysMatching(
  store: Store,
  { text, limit }: Query,
  match: string | null,
  { inTrash, titlesOnly }: (typeof PARTS)[number],
): number[] {
  const scans = SOURCES.map(({ table, slot, title, body }) => {
    const where = containsWords(titlesOnly ? title : `${title} || ' ' || ${body}`);
    return `SELECT id * 8 + ${slot} AS key FROM ${table.name} WHERE (trashed_at IS NOT NULL) = ${inTrash} AND ${where}`;
  });
  const indexed = `SELECT rowid AS key FROM search WHERE search MATCH :match AND (rowid % 8 >= ${TRASH_OFFSET}) = ${inTrash}`;
  // Newest first rather than ranked: the index can then stop at the limit instead of scoring every match.
  return store
    .all<{ key: number }>(`${match ? indexed : scans.join(' UNION ALL ')} ORDER BY key DESC LIMIT :limit`, {
      ...wordParams(text),
      match: titlesOnly ? `title: (${match})` : match,
      limit: limit + 1,
    })
    .map(({ key }) => key);
}

function hitFor(store: Store, key: number): SearchHit[] {
  const rowKey = Math.floor(key / 8);
  if (key % TRASH_OFFSET === SEARCH_SLOTS.items) {
    const item = items.atKey(store, rowKey);
    if (!item) return [];
    const { kind, id, description: title, done, trashedAt } = item;
    return [{ kind, id, title, closed: done !== null, ...(trashedAt && { trashed: true }) }];
  }
  const entry = listItems.atKey(store, rowKey);
  if (!entry) return [];
  const list = lists.need(store, entry.listId);
  const trashed = entry.trashedAt
    ? { trashed: true as const }
    : list.trashedAt && { trashed: true as const, trashedWith: list.id };
  return [
    {
      kind: 'list-item',
      id: entry.id,
      title: entry.text,
      closed: entry.doneAt !== null,
      list: list.name,
      ...trashed,
    },
  ];
}

function hitsFor(store: Store, query: Query, match: string | null, firstKeys: number[] = []): SearchHit[] {
  const hits = new Map<string, SearchHit>();
  const add = (keys: number[]) => {
    for (const hit of keys.flatMap((key) => hitFor(store, key)))
      if (query.trash || !hit.trashed) hits.set(hit.id, hit);
  };
  add(firstKeys);
  // The items of a list in Trash turn up among the other parts, and must not use up the limit there.
  const outsideTrash = () => [...hits.values()].filter(({ trashed }) => !trashed);
  for (const part of PARTS) {
    if (outsideTrash().length < query.limit && (query.trash || !part.inTrash))
      add(keysMatching(store, query, match, part));
  }
  const best = outsideTrash()
    .slice(0, query.limit)
    .sort((a, b) => Number(a.closed) - Number(b.closed));
  return [...best, ...[...hits.values()].filter(({ trashed }) => trashed)].slice(0, query.limit);
}

/** The record with that id, then matches in titles, then matches elsewhere. Closed ones and Trash come last. */
export function search({ store }: Context, query: Query): SearchHit[] {
  const { text } = query;
  if (text === '') return [];
  const byId = SOURCES.flatMap(({ table, slot }) => {
    const key = table.findKey(store, text.toUpperCase());
    return key === null ? [] : Number(key) * 8 + slot;
  });
  const exact = hitsFor(store, query, matchQuery(text), byId);
  const guess = exact.length === 0 && query.guess && guessQuery(store, text);
  return guess ? hitsFor(store, query, guess).map((hit) => ({ ...hit, guessed: true })) : exact;
}
