import type { ListItem } from '../../../src-shared/records/lists';
import { foldCase, listItems, lists, liveLists } from '../../records/lists';
import type { Store } from '../../store/store';
import { pairOff, settle } from './pair';
import type { Step } from './plan';

/** A list joins the one that has its file name. One of Tend's own first looks for itself. */
export function matchLists(store: Store, steps: Step[], isOwn: boolean): void {
  const named = new Map(liveLists(store).map(({ name, id }) => [foldCase(name), id]));
  for (const step of steps) {
    const { kind, fields } = step.item;
    if (kind === 'list' && !fields.trashedAt && (step.isNew || !isOwn))
      settle(step, named.get(foldCase(fields.name)));
  }
}

const itemKey = (listId: string | undefined, { text = '', doneAt, trashedAt }: Partial<ListItem>) =>
  [listId, Boolean(doneAt), Boolean(trashedAt), foldCase(text)].join('\n');

/** An item is already there when its list has the same text in the same state: milk bought once may be wanted again. */
export function matchItems(store: Store, steps: Step[], ids: Map<string, string>): void {
  const spoken = new Set(steps.map(({ id }) => id));
  const free = listItems.where(store, 'true').filter(({ id }) => !spoken.has(id));
  const here = Map.groupBy(free, (item) => itemKey(item.listId, item));
  pairOff(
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
