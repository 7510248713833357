import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Item } from '../../../src-shared/records';
import type { SearchHit } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { listItems, lists } from '../../kernel/records/lists';
import { logbook } from '../../kernel/records/logbook';
import { readSettings } from '../../kernel/records/settings';
import {
  containsWords,
  guessQuery,
  ITEM_BODY,
  matchQuery,
  wholeWordsQuery,
  wordParams,
} from '../../kernel/store/search';
import { SEARCH_SLOTS, TRASH_OFFSET } from '../../kernel/store/search-index';
import type { Store } from '../../kernel/store/store';
import { LATEST_LINE_FIRST } from '../../kernel/records/line-table';

type Query = CheckedInput<'items.search'>;

/** A table that is searched. The values are SQL about one of its rows. */
interface Source {
  table: keyof typeof SEARCH_SLOTS;
  title: string;
  body: string;
  kind: string;
  closed: string;
  trashed: string;
  /** Whether the row can be found at all. */
  shown: string;
  /** Whether the text is its id. */
  named: string;
  hitAt: (store: Store, key: number) => SearchHit | undefined;
}

const ITEMS: Source = {
  table: 'items',
  title: 'description',
  body: ITEM_BODY,
  kind: 'kind',
  closed: 'done IS NOT NULL',
  trashed: 'trashed_at IS NOT NULL',
  shown: 'true',
  named: 'id = :item',
  hitAt(store, key) {
    const item = store.get<Pick<Item, 'kind' | 'id' | 'description' | 'done' | 'trashedAt'>>(
      'SELECT kind, public_id AS id, description, done, trashed_at AS trashedAt FROM items WHERE items.id = :key',
      { key },
    );
    if (!item) return undefined;
    const { kind, id, description: title, done, trashedAt } = item;
    return { kind, id, title, closed: done !== null, ...(trashedAt && { trashed: true }) };
  },
};

const LIST_ITEMS: Source = {
  table: 'list_items',
  title: 'text',
  body: `''`,
  kind: `'list-item'`,
  closed: 'done_at IS NOT NULL',
  trashed: 'trashed_at IS NOT NULL OR list_uid IN (SELECT uid FROM lists WHERE trashed_at IS NOT NULL)',
  shown: 'true',
  named: 'id = :listItem',
  hitAt(store, key) {
    const entry = listItems.atKey(store, key);
    if (!entry) return undefined;
    const { id, text: title, doneAt } = entry;
    const list = lists.need(store, entry.listId);
    const trashed = entry.trashedAt
      ? { trashed: true as const }
      : list.trashedAt && { trashed: true as const, trashedWith: list.id };
    return { kind: 'list-item', id, title, closed: doneAt !== null, list: list.name, ...trashed };
  },
};

/** An item that Trash has deleted is found as its latest line. */
const LOGBOOK: Source = {
  table: 'logbook',
  title: 'title',
  body: `''`,
  kind: 'kind',
  closed: 'true',
  trashed: 'false',
  shown: `NOT EXISTS (SELECT 1 FROM items WHERE uid = item_uid)
    AND id = (SELECT id FROM logbook AS other WHERE other.item_uid = logbook.item_uid ORDER BY ${LATEST_LINE_FIRST})`,
  named: 'id = :line OR item_uid = (SELECT uid FROM purged WHERE purged.id = :id)',
  hitAt(store, key) {
    const line = logbook.atKey(store, key);
    return line && { kind: line.kind, id: line.id, title: line.title, closed: true, logged: line.day };
  },
};

/** A SELECT of one table's matches, with what ranks them. Without the index, it reads every row. */
function matchesIn(source: Source, isIndexed: boolean): string {
  const { table, title, body, kind, closed, trashed, shown, named } = source;
  const slot = SEARCH_SLOTS[table];
  const matching = (query: string) =>
    `SELECT rowid / 8 FROM search WHERE search MATCH ${query} AND rowid % ${TRASH_OFFSET} = ${slot}`;
  const found = isIndexed
    ? matching(':match')
    : `SELECT id FROM ${table} WHERE ${containsWords(`${title} || ' ' || ${body}`)}`;
  const fit = isIndexed
    ? `CASE WHEN id IN (${matching(':wholeWords')})
         THEN iif(length(${title}) - length(replace(${title}, ' ', '')) < :wordCount, 0, 1)
         WHEN id IN (${matching(':inTitle')}) THEN 2 ELSE 3 END`
    : `CASE WHEN fold_letters(${title}) = fold_letters(:text) THEN 0 WHEN ${containsWords(title)} THEN 2 ELSE 3 END`;
  return `SELECT ${slot} AS slot, id AS key, (${named}) IS TRUE AS named, (${trashed}) AS trashed,
      ${closed} AS closed, ${fit} AS fit, length(${title}) AS size
    FROM ${table} WHERE id IN (${found} UNION ALL SELECT id FROM ${table} WHERE ${named})
      AND ${shown} AND ${kind} = ifnull(:only, ${kind}) AND (:trash OR NOT (${trashed}))`;
}

/**
 * The best match first. `fit` is 0 for a title that is just the words, 1 for one that has them whole, 2 for one
 * that has their beginnings and 3 for a match elsewhere. The shorter a title, the more of it the words are.
 */
const BEST_FIRST = 'named DESC, trashed, fit > 0, closed, fit, iif(fit IN (1, 2), size, 0), key DESC';

function ranked(store: Store, { text, limit, trash, only }: Query, match: string | null) {
  const sources = [ITEMS, LIST_ITEMS, ...(trash && readSettings(store).logbook ? [LOGBOOK] : [])];
  const id = text.toUpperCase();
  const rows = store.all<{ slot: number; key: number; total: number }>(
    `WITH found AS MATERIALIZED (${sources.map((each) => matchesIn(each, match !== null)).join(' UNION ALL ')})
     SELECT slot, key, (SELECT count(*) FROM found) AS total FROM found ORDER BY ${BEST_FIRST} LIMIT max(:limit, 1)`,
    {
      ...wordParams(text),
      text,
      id,
      item: items.findKey(store, id),
      listItem: listItems.findKey(store, id),
      line: logbook.findKey(store, id),
      match,
      inTitle: `title: (${match})`,
      wholeWords: `title: (${wholeWordsQuery(text)})`,
      wordCount: text.split(/\s+/).length,
      only: only ?? null,
      trash: Number(trash),
      limit,
    },
  );
  const hits = rows
    .slice(0, limit)
    .flatMap(
      ({ slot, key }) => sources.find(({ table }) => SEARCH_SLOTS[table] === slot)?.hitAt(store, key) ?? [],
    );
  return { hits, total: rows[0]?.total ?? 0 };
}

export function search({ store }: Context, query: Query): Output<'items.searchAndCount'> {
  if (query.text === '') return { hits: [], total: 0 };
  const exact = ranked(store, query, matchQuery(query.text));
  const guess = exact.total === 0 && query.guess && guessQuery(store, query.text);
  if (!guess) return exact;
  const { hits, total } = ranked(store, query, guess);
  return { hits: hits.map((hit) => ({ ...hit, guessed: true })), total };
}
