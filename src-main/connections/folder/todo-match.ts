import { IS_REMINDER } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { rowOriginMaker } from '../../formats/markdown/todo-md';
import { comparable, descriptionFinder, isReworded } from './todo-descriptions';
import { TODO_ID } from './todo-ids';
import type { Row } from './todo-table';

interface Doubts {
  /** Whether the file may be older than the base's row with this id. */
  isDoubtful?: (id: string) => boolean;
  /** Whether a program may have given rows other ids. */
  mayBeRenumbered?: boolean;
  /** Whether the file is some version of Tend's own, though which is not known. */
  mayBeReworded?: boolean;
}

const allTodos = (store: Store) =>
  store.all<{ id: string; description: string; origin: string | null; live: number }>(
    `SELECT ${TODO_ID} AS id, description, origin, trashed_at IS NULL AS live FROM items
     WHERE ${TODO_ID} IS NOT NULL ORDER BY ${IS_REMINDER}, done IS NOT NULL, number`,
  );

/** The comparable description of the todo with this id. */
function textOfTodo(store: Store, id: string | null): string | undefined {
  const todo = store.get<{ description: string }>(
    `SELECT description FROM items WHERE (public_id = :id OR former_id = :id) AND ${TODO_ID} = :id`,
    { id },
  );
  return todo && comparable(todo.description);
}

/** The todo that each row stands for. `base` holds the rows of the version that the file was made from, by id. */
export function matchRows(
  store: Store,
  rows: Row[],
  base: Map<string, Row>,
  { isDoubtful, mayBeRenumbered, mayBeReworded }: Doubts = {},
): Map<Row, string> {
  const matches = new Map<Row, string>();
  const unmatched = new Set(rows);
  const claimed = new Set<string>();
  const match = (candidates: (row: Row) => (string | null | undefined)[] | undefined) => {
    for (const row of unmatched) {
      const id = candidates(row)?.find((each) => each && !claimed.has(each));
      if (!id) continue;
      unmatched.delete(row);
      matches.set(row, id);
      claimed.add(id);
    }
  };
  const written = ({ id }: Row) => base.get(id ?? '');
  // Of several rows with one id, the one that still reads the same keeps it.
  match((row) =>
    written(row) && written(row)?.fields.description === row.fields.description ? [row.id] : [],
  );
  if (unmatched.size === 0) return matches;

  const textOf = (row: Row) => comparable(row.fields.description);

  match((row) => (textOfTodo(store, row.id) === textOf(row) ? [row.id] : []));
  if (mayBeRenumbered) {
    const writtenByText = Map.groupBy(base.values(), textOf);
    match((row) => (row.id ? writtenByText.get(textOf(row))?.map(({ id }) => id) : []));
  }
  // An id shows which todo a row is only if the editor got it from Tend, and did not make it up.
  match((row) => {
    const before = written(row);
    if (!before) return [];
    return isReworded(textOf(before), textOf(row)) || !isDoubtful?.(row.id ?? '') ? [row.id] : [];
  });
  // An earlier export has the description that the todo had then.
  const todosHaving = descriptionFinder(store);
  match((row) =>
    todosHaving(row.fields.description).filter((id) => id === row.id && textOfTodo(store, id) !== undefined),
  );
  if (base.size === 0) {
    const byOrigin = new Map(allTodos(store).map(({ id, origin }) => [origin, id]));
    const originOf = rowOriginMaker();
    const origins = new Map(rows.map((row) => [row, originOf(row.id, row.fields.description)]));
    match((row) => [byOrigin.get(origins.get(row) ?? '')]);
  }
  if (unmatched.size === 0) return matches;

  // An editor that has not reloaded saves a new row again as it was, without the id that Tend gave it.
  const live = allTodos(store).filter((todo) => todo.live);
  const byText = Map.groupBy(live, ({ description }) => comparable(description));
  match((row) => byText.get(textOf(row))?.map(({ id }) => id));
  // Since its last save it may have reworded such a row, or the todo may have gone to Trash.
  const recent = [...base].filter(([id]) => !claimed.has(id) && isDoubtful?.(id));
  const isLike = (one: Row, row: Row) =>
    row.id ? isReworded(textOf(one), textOf(row)) : textOf(one) === textOf(row);
  match((row) => recent.filter(([, one]) => isLike(one, row)).map(([id]) => id));
  if (mayBeReworded)
    match((row) => {
      const text = textOfTodo(store, row.id);
      return text && isReworded(text, textOf(row)) ? [row.id] : [];
    });
  return matches;
}
