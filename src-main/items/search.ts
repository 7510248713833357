import type { CheckedInput } from '../../src-shared/contract';
import type { SearchHit } from '../../src-shared/views';
import type { Context } from '../core/feature';
import { listItems, lists } from '../records/lists';
import { reminders } from '../records/reminders';
import { findTodo, todos } from '../records/todos';
import { matchQuery } from '../store/search';
import type { Store } from '../store/store';

/** In the order of the search index's slots. */
const SOURCES = [
  { table: todos, kind: 'todo', title: 'description', body: 'notes', closed: 'done IS NOT NULL' },
  { table: reminders, kind: 'reminder', title: 'title', body: 'detail', closed: `status != 'open'` },
  { table: listItems, kind: 'list-item', title: 'text', body: `''`, closed: 'done_at IS NOT NULL' },
] as const;

function keysMatching(store: Store, text: string, limit: number, within: 'title' | 'anywhere'): number[] {
  const match = matchQuery(text);
  const scans = SOURCES.map(({ table, title, body }, slot) => {
    const columns = within === 'title' ? title : `${title} || ' ' || ${body}`;
    return `SELECT id * 8 + ${slot} AS key FROM ${table.name} WHERE trashed_at IS NULL AND instr(${columns}, :text)`;
  });
  const select =
    match === null ? scans.join(' UNION ALL ') : 'SELECT rowid AS key FROM search WHERE search MATCH :match';
  // Newest first rather than ranked: the index can then stop at the limit instead of scoring every match.
  return store
    .all<{ key: number }>(`${select} ORDER BY key DESC LIMIT :limit`, {
      text,
      match: within === 'title' ? `title: (${match})` : match,
      limit,
    })
    .map(({ key }) => key);
}

function hitFor(store: Store, key: number): SearchHit[] {
  const source = SOURCES[key % 8];
  if (!source) return [];
  const id = Math.floor(key / 8);
  const row = store.get<{ title: string; closed: number }>(
    `SELECT ${source.title} AS title, ${source.closed} AS closed FROM ${source.table.name} WHERE id = :id AND trashed_at IS NULL`,
    { id },
  );
  if (!row) return [];
  const hit = { kind: source.kind, id: source.table.idOf(id), title: row.title, closed: row.closed === 1 };
  if (source.kind !== 'list-item') return [hit];
  const list = lists.need(store, listItems.need(store, hit.id).listId);
  return list.trashedAt ? [] : [{ ...hit, list: list.name }];
}

/** The record with that id, then matches in titles, then matches elsewhere. Trash is left out. */
export function search({ store }: Context, { text, limit }: CheckedInput<'items.search'>): SearchHit[] {
  if (text === '') return [];
  const id = findTodo(store, text.toUpperCase())?.id ?? text.toUpperCase();
  const keys = new Set(
    SOURCES.flatMap(({ table }, slot) =>
      table.keyOf(id) === null ? [] : Number(table.keyOf(id)) * 8 + slot,
    ),
  );
  for (const within of ['title', 'anywhere'] as const) {
    if (keys.size <= limit) for (const key of keysMatching(store, text, limit + 1, within)) keys.add(key);
  }
  return [...keys]
    .flatMap((key) => hitFor(store, key))
    .slice(0, limit)
    .sort((a, b) => Number(a.closed) - Number(b.closed));
}
