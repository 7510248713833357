import { IS_REMINDER } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { rowOriginMaker } from '../../formats/markdown/todo-md';
import { comparable, Descriptions, isReworded } from './todo-descriptions';
import { TODO_ID } from './todo-ids';
import type { Row } from './todo-table';

interface Doubts {
  /** Whether the file may be older than the base's row with this id. */
  isDoubtful?: (id: string) => boolean;
  /** Whether a program may have given rows other ids. */
  mayBeRenumbered?: boolean;
  /** Whether Tend on another computer has written the file. */
  fromElsewhere?: boolean;
}

/** The todo that each row stands for. `base` holds the rows of the version that the file was made from, by id. */
export function matchRows(
  store: Store,
  rows: Row[],
  base: Map<string, Row>,
  { isDoubtful, mayBeRenumbered, fromElsewhere }: Doubts = {},
): Map<Row, string> {
  const matches = new Map<Row, string>();
  const claimed = new Set<string>();
  const match = (candidates: (row: Row) => (string | null | undefined)[] | undefined) => {
    for (const row of rows) {
      const id = !matches.has(row) && candidates(row)?.find((each) => each && !claimed.has(each));
      if (!id) continue;
      matches.set(row, id);
      claimed.add(id);
    }
  };
  const written = ({ id }: Row) => base.get(id ?? '');
  // Of several rows with one id, the one that still reads the same keeps it.
  match((row) =>
    written(row) && written(row)?.fields.description === row.fields.description ? [row.id] : [],
  );
  if (matches.size === rows.length) return matches;

  const known = store
    .all<{ id: string; description: string; origin: string | null; live: number }>(
      `SELECT ${TODO_ID} AS id, description, origin, trashed_at IS NULL AS live FROM items
       WHERE ${TODO_ID} IS NOT NULL ORDER BY ${IS_REMINDER}, done IS NOT NULL, number`,
    )
    .map((todo) => ({ ...todo, text: comparable(todo.description) }));
  const texts = new Map(known.map(({ id, text }) => [id, text]));
  const byText = Map.groupBy(
    known.filter(({ live }) => live),
    ({ text }) => text,
  );
  const textOf = (row: Row) => comparable(row.fields.description);

  match((row) => (texts.get(row.id ?? '') === textOf(row) ? [row.id] : []));
  if (mayBeRenumbered) {
    const writtenByText = Map.groupBy(base.values(), textOf);
    match((row) => (row.id ? writtenByText.get(textOf(row))?.map(({ id }) => id) : []));
  }
  const descriptions = new Descriptions(store);
  // The other computer may have reworded a todo as well as renumbered it.
  const versionsOf = ({ id, fields }: Row) =>
    fromElsewhere && id ? descriptions.continuedBy(fields.description) : [];
  match((row) => versionsOf(row).filter((id) => id === row.id));
  match(versionsOf);
  // An id shows which todo a row is only if the editor got it from Tend, and did not make it up.
  match((row) => {
    const before = written(row);
    if (!before) return [];
    return isReworded(textOf(before), textOf(row)) || !isDoubtful?.(row.id ?? '') ? [row.id] : [];
  });
  // An earlier export has the description that the todo had then.
  match((row) => descriptions.having(row.fields.description).filter((id) => id === row.id && texts.has(id)));
  if (base.size === 0) {
    const byOrigin = new Map(known.map(({ id, origin }) => [origin, id]));
    const originOf = rowOriginMaker();
    const origins = new Map(rows.map((row) => [row, originOf(row.id, row.fields.description)]));
    match((row) => [byOrigin.get(origins.get(row) ?? '')]);
  }
  // An editor that has not reloaded saves a new row again as it was, without the id that Tend gave it.
  match((row) => byText.get(textOf(row))?.map(({ id }) => id));
  return matches;
}

/**
 * Finds the unmatched rows that repeat a matched one, and gives that row for each. A merge in git that keeps
 * both sides leaves two rows for one todo, which may differ in their cells or their ids. `isSettled` tells
 * whether both sides of such a merge had an id, and is missing for a file that is no merge.
 */
export function findCopies(
  store: Store,
  rows: Row[],
  matches: Map<Row, string>,
  isSettled?: (id: string) => boolean,
): Map<Row, Row> {
  const byLine = new Map([...matches.keys()].map((row) => [row.text, row]));
  const byTodo = new Map([...matches].map(([row, id]) => [id, row]));
  const descriptions = new Descriptions(store);
  const originalOf = (row: Row) => {
    if (byLine.has(row.text) || !isSettled) return byLine.get(row.text);
    const id = descriptions
      .continuedBy(row.fields.description)
      .find((each) => byTodo.has(each) && (each === row.id || !isSettled(each)));
    return byTodo.get(id ?? '');
  };
  return new Map(
    rows.flatMap((row) => {
      const original = !matches.has(row) && row.id && originalOf(row);
      return original ? [[row, original] as const] : [];
    }),
  );
}
