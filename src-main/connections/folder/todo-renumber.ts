// Two data folders can each give out the same number. The first to notice gives the other's todo a new one in
// the file, and the other follows, so that an id means the same todo in the file and on both computers.
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { spentIds } from '../../kernel/store/ids';
import type { Store } from '../../kernel/store/store';
import { REMOVED_ELSEWHERE, undecided } from './elsewhere';
import { keptKeyOf } from './todo-add';
import { hasRow, highestTodoNumber, todoId } from './todo-ids';
import type { Row } from './todo-table';

/** No todo keeps this id, so one can wait there while its own is handed on. */
const SPARE_ID = todoId(0);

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

/** The new id of each todo that can take its row's number, by its present id. */
function planMoves(store: Store, keys: Map<Row, number>, matches: Map<Row, string>): Map<string, string> {
  const moves = new Map<string, string>();
  for (const [row, id] of matches) {
    const key = keys.get(row);
    if (key !== undefined && todoId(key) !== id && items.get(store, id)?.id === id)
      moves.set(id, todoId(key));
  }
  if (moves.size === 0) return moves;
  const spent = spentIds(store, items, '');
  const withheld = undecided(store, REMOVED_ELSEWHERE);
  let highest = [...keys.values()].reduce((most, key) => Math.max(most, key), highestTodoNumber(store));
  for (;;) {
    const blocked = [...moves].filter(([, to]) => spent.has(to) && !moves.has(to));
    if (blocked.length === 0) return moves;
    for (const [from, to] of blocked) {
      // The other side will see a live todo's row and make way. It cannot see any other reason, so both
      // move on to a number that neither has used.
      if (hasRow(items.get(store, to)) && !withheld.has(to)) moves.delete(from);
      else moves.set(from, todoId(++highest));
    }
  }
}

/** Gives todos the numbers that their rows got elsewhere. Returns the new ids by the old ones. */
export function followRenumbering(
  { store }: Context,
  keys: Map<Row, number>,
  matches: Map<Row, string>,
): Map<string, string> {
  const moves = planMoves(store, keys, matches);
  const waiting = new Map(moves);
  for (const first of waiting.keys()) {
    // An id must be free before it is given, so a chain of moves is made from its end.
    const chain: [from: string, to: string][] = [];
    let from = first;
    for (let to = waiting.get(from); to !== undefined; from = to, to = waiting.get(from)) {
      chain.push([from, to]);
      waiting.delete(from);
    }
    const isRing = from === first;
    if (isRing) items.renumber(store, first, SPARE_ID);
    for (const [old, to] of chain.toReversed())
      store.because(`Renumbered from ${old}, which another computer also gave out`, () =>
        items.renumber(store, isRing && old === first ? SPARE_ID : old, to),
      );
  }
  return moves;
}
