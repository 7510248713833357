import { oneLine } from '../../../src-shared/text';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

export const comparable = (description = '') => oneLine(description).normalize().toLowerCase();

const extendsText = (long: string, short: string): boolean =>
  long.startsWith(short) || short.split(' ').every((word) => long.split(' ').includes(word));

/** Whether one comparable description only adds to the other, at its end or as words anywhere in it. */
export const isReworded = (before: string, after: string): boolean =>
  extendsText(after, before) || extendsText(before, after);

/** Every description that a todo has or has had, the present ones first. */
export const knownDescriptions = (store: Store): { id: string; text: string }[] =>
  store
    .all<{ record: number; text: string }>(
      `SELECT id AS record, description AS text FROM todos
       UNION ALL SELECT record, old ->> 'description' AS text FROM changes WHERE "table" = 'todos' AND text IS NOT NULL`,
    )
    .map(({ record, text }) => ({ id: items.idOf(record), text }));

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
