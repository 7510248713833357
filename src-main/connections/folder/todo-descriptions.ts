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
export function knownDescriptions(store: Store): { id: string; text: string }[] {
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

/** Finds the todos that a description may be a version of. */
export class Descriptions {
  private byText: Map<string, { id: string }[]> | undefined;

  constructor(private readonly store: Store) {}

  /** The todos that have had exactly this description. */
  having(description = ''): string[] {
    this.byText ??= Map.groupBy(knownDescriptions(this.store), ({ text }) => comparable(text));
    return this.byText.get(comparable(description))?.map(({ id }) => id) ?? [];
  }

  /** Those, and then the todos whose description this one continues with more words. */
  continuedBy(description = ''): string[] {
    const words = comparable(description).split(' ');
    return words.flatMap((_word, at) => this.having(words.slice(0, words.length - at).join(' ')));
  }
}
