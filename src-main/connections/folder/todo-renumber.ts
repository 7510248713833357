// Two data folders can each give out the same number. The first to notice gives the other's todo a new one in
// the file, and the other follows, so that an id means the same todo in the file and on both computers.
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { countFrom, highestKey, spentKeys } from '../../kernel/store/ids';
import type { Store } from '../../kernel/store/store';
import { REMOVED_ELSEWHERE, undecided } from './elsewhere';
import { keptKeyOf } from './todo-add';
import type { Row } from './todo-table';

/** The columns that hold a todo's id, and those that hold it inside JSON. */
const ID_COLUMNS = [
  ...['reminders', 'messages', 'log', 'folder_cells'].map((table) => [table, 'todo_id']),
  ['proposals', 'target'],
  ['proposals', 'witness'],
  ['github_progress', 'id'],
  ['logbook', 'item_id'],
];
const JSON_COLUMNS = [
  ['proposals', 'command'],
  ['changes', 'old'],
  ['changes', 'new'],
];

/** Changes a todo's number everywhere, its history included, so that Undo still finds the right todo. */
function changeKey(store: Store, from: number, to: number): void {
  const keys = { from, to };
  const ids = { from: items.idOf(from), to: items.idOf(to) };
  // Setting the description makes the trigger move the todo's row in the search index.
  store.runUnjournalled('UPDATE todos SET id = :to, description = description WHERE id = :from', keys);
  store.run(`UPDATE changes SET record = :to WHERE "table" = 'todos' AND record = :from`, keys);
  for (const [table, column] of ID_COLUMNS)
    store.runUnjournalled(`UPDATE OR REPLACE ${table} SET ${column} = :to WHERE ${column} = :from`, ids);
  for (const [table, column] of JSON_COLUMNS)
    store.runUnjournalled(
      `UPDATE ${table} SET ${column} = replace(${column}, json_quote(:from), json_quote(:to))
       WHERE instr(${column}, json_quote(:from))`,
      ids,
    );
  store.runUnjournalled(
    `UPDATE proposals SET key = rtrim(replace(key || ':', :from || ':', :to || ':'), ':'),
       title = replace(title, :from || ':', :to || ':') WHERE instr(key || ':', :from || ':')`,
    ids,
  );
}

/**
 * The number that each row asks for. A merge can leave several rows with one id. The first then keeps it, and
 * the others count on from the file's highest. This depends on the file alone, or two computers that read it
 * at the same time would each keep their own number, and undo each other's choice for ever.
 */
export function agreedKeys(rows: Row[], copies: Map<Row, Row>): Map<Row, number> {
  const keys = new Map<Row, number>();
  const claimed = new Set<number>();
  for (const row of rows) {
    const [original, key] = [copies.get(row) ?? row, keptKeyOf(row)];
    if (key === null || claimed.has(key) || keys.has(original)) continue;
    keys.set(original, key);
    claimed.add(key);
  }
  let highest = rows.reduce((most, row) => Math.max(most, keptKeyOf(row) ?? 0), 0);
  for (const row of rows)
    if (keptKeyOf(row) !== null && !copies.has(row) && !keys.has(row)) keys.set(row, ++highest);
  return keys;
}

/** The new key of each todo that can take its row's number, by its present key. */
function planMoves(store: Store, keys: Map<Row, number>, matches: Map<Row, string>): Map<number, number> {
  const moves = new Map<number, number>();
  for (const [row, id] of matches) {
    const key = keys.get(row);
    if (key === undefined || items.idOf(key) === id || !items.get(store, id)) continue;
    moves.set(Number(items.keyOf(id)), key);
  }
  if (moves.size === 0) return moves;
  const spent = spentKeys(store, items.name, '');
  const withheld = undecided(store, REMOVED_ELSEWHERE);
  let highest = [...keys.values()].reduce((most, key) => Math.max(most, key), highestKey(store, items.name));
  for (;;) {
    const blocked = [...moves].filter(([, to]) => spent.has(to) && !moves.has(to));
    if (blocked.length === 0) return moves;
    for (const [from, to] of blocked) {
      const id = items.idOf(to);
      // The other side will see a live todo's row and make way. It cannot see any other reason, so both
      // move on to a number that neither has used.
      if (items.get(store, id)?.trashedAt === null && !withheld.has(id)) moves.delete(from);
      else moves.set(from, ++highest);
    }
  }
}

/** Gives todos the numbers that their rows got elsewhere. Returns the new ids by the old ones. */
export function followRenumbering(
  { store, now }: Context,
  keys: Map<Row, number>,
  matches: Map<Row, string>,
): Map<string, string> {
  const moves = [...planMoves(store, keys, matches)];
  // By way of negative keys, because two todos may swap numbers.
  for (const [from] of moves) changeKey(store, from, -from);
  for (const [from, to] of moves) {
    changeKey(store, -from, to);
    countFrom(store, items.name, to);
    store.because(`Renumbered from ${items.idOf(from)}, which another computer also gave out`, () =>
      items.update(store, items.idOf(to), { updatedAt: now.instant }),
    );
  }
  return new Map(moves.map(([from, to]) => [items.idOf(from), items.idOf(to)]));
}
