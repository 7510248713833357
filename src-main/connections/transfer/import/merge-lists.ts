import type { ListItem } from '../../../../src-shared/records/lists';
import { keysAtEnd, listItems, lists, liveLists } from '../../../kernel/records/lists';
import { foldCase } from '../../../../src-shared/text/fold';
import type { Store } from '../../../kernel/store/store';
import { matchByContent, markExisting } from './match-content';
import type { Step } from './plan';

/**
 * An imported list is merged into the list with the same file name. A list of Tend's own export is first
 * matched to the list that it was exported from.
 */
export function matchLists(store: Store, steps: Step[], isOwn: boolean): void {
  const named = new Map(liveLists(store).map(({ name, id }) => [foldCase(name), id]));
  for (const step of steps) {
    const { kind, fields } = step.item;
    if (kind === 'list' && !fields.trashedAt && (step.isNew || !isOwn))
      markExisting(step, named.get(foldCase(fields.name)));
  }
}

const itemKey = (listId: string | undefined, { text = '', doneAt, trashedAt }: Partial<ListItem>) =>
  [listId, Boolean(doneAt), Boolean(trashedAt), foldCase(text)].join('\n');

/**
 * An item is already there when its list has the same text in the same state. The state counts because milk
 * that was bought once may be wanted again.
 */
export function matchItems(store: Store, steps: Step[], ids: Map<string, string>): void {
  const spoken = new Set(steps.map(({ id }) => id));
  const free = listItems.where(store, 'true').filter(({ id }) => !spoken.has(id));
  const here = Map.groupBy(free, (item) => itemKey(item.listId, item));
  matchByContent(
    steps,
    here,
    (item) => item.kind === 'list item' && itemKey(ids.get(item.linksTo?.list ?? ''), item.fields),
  );
}

export function mergeWarnings(store: Store, steps: Step[]): string[] {
  const growing = new Set(steps.filter(({ isNew }) => isNew).map(({ item }) => item.linksTo?.list));
  return steps.flatMap(({ item, id, isNew }) => {
    if (item.kind !== 'list' || isNew || !growing.has(item.origin)) return [];
    const { title, trashedAt, triggers } = lists.need(store, id);
    if (trashedAt) return [`The list “${title}” is in Trash. Restore it to see its new items.`];
    const missing = (item.fields.triggers ?? []).filter((each) => !triggers.includes(each));
    return missing.length > 0
      ? [`The list “${title}” keeps its own triggers, without: ${missing.join(', ')}.`]
      : [];
  });
}

/** The order keys of new items that join a list which is already here. They follow its own items. */
export function keysInMergedLists(store: Store, steps: Step[]): Map<Step, string> {
  const keyOf = ({ item }: Step) => (item.kind === 'list item' ? item.fields.orderKey : '');
  const joining = Map.groupBy(
    steps.filter(({ item, isNew }) => item.kind === 'list item' && isNew),
    ({ item }) => item.linksTo?.list,
  );
  const merged = steps.filter(({ item, isNew }) => item.kind === 'list' && !isNew);
  return new Map(
    merged.flatMap(({ item, id }) => {
      const added = (joining.get(item.origin) ?? []).sort((a, b) =>
        keyOf(a) < keyOf(b) ? -1 : Number(keyOf(a) > keyOf(b)),
      );
      return keysAtEnd(store, id, added.length).map((key, at) => [added[at] as Step, key] as const);
    }),
  );
}
