import { oneLine } from '../../../src-shared/text';
import { items } from '../../kernel/records/items';
import { earlierTexts } from '../../kernel/store/past-changes';
import type { Key, Store } from '../../kernel/store/store';
import { TODO_ID, todoNumber } from './todo-ids';

export const comparable = (description = '') => oneLine(description).normalize().toLowerCase();

const extendsText = (long: string, short: string): boolean =>
  long.startsWith(short) || short.split(' ').every((word) => long.split(' ').includes(word));

/** Whether one comparable description only adds to the other, at its end or as words anywhere in it. */
export const isReworded = (before: string, after: string): boolean =>
  extendsText(after, before) || extendsText(before, after);

/** Every description that a todo has or has had, the present ones first. */
function knownDescriptions(store: Store): { id: string; text: string }[] {
  const present = store.all<{ key: Key; id: string; text: string }>(
    `SELECT id AS key, ${TODO_ID} AS id, description AS text FROM items WHERE ${TODO_ID} IS NOT NULL ORDER BY number`,
  );
  const ids = new Map(present.map(({ key, id }) => [key, id]));
  // The journal alone has the id of a todo whose creation was undone.
  for (const { key, text } of earlierTexts(store, items.name, 'public_id'))
    if (!ids.has(key) && todoNumber(text) > 0) ids.set(key, text);
  return [...present, ...earlierTexts(store, items.name, 'description')].flatMap(({ key, text }) => {
    const id = ids.get(key);
    return id ? [{ id, text }] : [];
  });
}

/** Makes a function that gives the todos which have had exactly this description. */
export function descriptionFinder(store: Store): (description?: string) => string[] {
  let byText: Map<string, { id: string }[]> | undefined;
  return (description) => {
    byText ??= Map.groupBy(knownDescriptions(store), ({ text }) => comparable(text));
    return byText.get(comparable(description))?.map(({ id }) => id) ?? [];
  };
}

/**
 * Makes a function that gives the present id of the todo that an earlier version of a file shows with this id and
 * description. It is another one only if the todo was renumbered since, as it may be when two stores join in sync.
 */
export function presentIdFinder(store: Store): (id: string, description?: string) => string {
  const todosHaving = descriptionFinder(store);
  return (id, description) => {
    if (items.get(store, id)?.description === description) return id;
    const ids = todosHaving(description);
    return ids.includes(id) ? id : (ids[0] ?? id);
  };
}
