import type { CheckedInput } from '../../../src-shared/contract';
import type { SearchHit } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { listItems, lists } from '../../kernel/records/lists';
import { reminders } from '../../kernel/records/reminders';
import { findTodo, todos } from '../../kernel/records/todos';
import { containsWords, guessQuery, matchQuery, wordParams } from '../../kernel/store/search';
import { TRASH_OFFSET } from '../../kernel/store/search-index';
import type { Store } from '../../kernel/store/store';

type Query = CheckedInput<'items.search'>;

/** In the order of the search index's slots. */
const SOURCES = [
  { table: todos, kind: 'todo', title: 'description', body: 'notes', closed: 'done IS NOT NULL' },
  { table: reminders, kind: 'reminder', title: 'title', body: 'detail', closed: `status != 'open'` },
  { table: listItems, kind: 'list-item', title: 'text', body: `''`, closed: 'done_at IS NOT NULL' },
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
  const scans = SOURCES.map(({ table, title, body }, slot) => {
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
  const source = SOURCES[key % TRASH_OFFSET];
  if (!source) return [];
  const id = Math.floor(key / 8);
  const row = store.get<{ title: string; closed: number; trashed_at: string | null }>(
    `SELECT ${source.title} AS title, ${source.closed} AS closed, trashed_at FROM ${source.table.name} WHERE id = :id`,
    { id },
  );
  if (!row) return [];
  const { title, closed, trashed_at: trashedAt } = row;
  const hit: SearchHit = { kind: source.kind, id: source.table.idOf(id), title, closed: closed === 1 };
  if (trashedAt) hit.trashed = true;
  if (source.kind !== 'list-item') return [hit];
  const list = lists.need(store, listItems.need(store, hit.id).listId);
  const withList = list.trashedAt && !trashedAt && { trashed: true as const, trashedWith: list.id };
  return [{ ...hit, list: list.name, ...withList }];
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
  const id = findTodo(store, text.toUpperCase())?.id ?? text.toUpperCase();
  const byId = SOURCES.flatMap(({ table }, slot) =>
    table.keyOf(id) === null ? [] : Number(table.keyOf(id)) * 8 + slot,
  );
  const exact = hitsFor(store, query, matchQuery(text), byId);
  const guess = exact.length === 0 && query.guess && guessQuery(store, text);
  return guess ? hitsFor(store, query, guess).map((hit) => ({ ...hit, guessed: true })) : exact;
}
