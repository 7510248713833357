import { ITEM_PREFIXES, type Item } from '../../../src-shared/records';
import type { Unsaved } from '../../../src-shared/records/schema';
import { isBlocked } from '../../../src-shared/rules/blocked';
import { guidelinePriority } from '../../../src-shared/rules/guidelines';
import { linksOf, rowOriginMaker } from '../../formats/markdown/todo-md';
import type { Context } from '../../kernel/core/feature';
import { strayNumbers } from '../../kernel/records/folder-state';
import { blankItem, items } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import { uidFor } from '../../kernel/store/free-uid';
import { spentIds } from '../../kernel/store/ids';
import { chooseIds } from '../../kernel/store/numbering';
import { todoNumber } from './todo-ids';
import { TODO_FILE, type Row } from './todo-table';

/** A row with a higher id is renumbered, or too few ids would be left for later todos. */
const HIGHEST_KEPT = 999_999_999;

/** The number in a row's id, if a todo could have it. */
function keptKeyOf({ id }: Row): number | null {
  const key = todoNumber(id);
  return key >= 1 && key <= HIGHEST_KEPT ? key : null;
}

/** Adds a todo for each row, and notes its id in `ids`. */
export function addRows({ store, now }: Context, rows: Row[], ids: Map<Row, string>): void {
  if (rows.length === 0) return;
  const prefix = ITEM_PREFIXES.todo;
  const taken = spentIds(store, items, 'import.run').keys();
  const series = { prefix, counter: prefix, taken, avoided: strayNumbers(store, prefix) };
  const chosen = chooseIds(store, series, rows.map(keptKeyOf));
  const { guidelines } = readSettings(store);
  const blank = blankItem(now.instant);
  const [originOf, uids] = [rowOriginMaker(), new Set<string>()];
  const added = rows.map((row, at): Unsaved<Item> => {
    const id = chosen[at] as string;
    ids.set(row, id);
    const {
      description = '',
      type = blank.type,
      status = '',
      priority,
      due = null,
      done = null,
    } = row.fields;
    return {
      ...blank,
      ...{ id, description, type, status, due, done },
      // An import of the same row derives the same uid.
      uid: uidFor(store, items, `todos ${originOf(row.id, row.fields.description)}`, uids),
      kind: 'todo',
      ownPriority: priority ?? guidelinePriority(guidelines, { type, status, description }),
      adjustment: !priority && isBlocked(status) ? { priority: 'P5', reason: 'blocked' } : null,
      links: linksOf(description, blank),
    };
  });
  store.because(`Added in ${TODO_FILE}`, () => items.insertMany(store, added));
}
