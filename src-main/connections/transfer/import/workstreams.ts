// Ties another app's tasks to the workstreams that its projects become.
import { randomUUID } from 'node:crypto';
import type { Item } from '../../../../src-shared/records';
import { keysBetween } from '../../../../src-shared/records/order-keys';
import { shorten } from '../../../../src-shared/text';
import { isItem } from '../../../formats/common/kinds';
import { items } from '../../../kernel/records/items';
import type { Store } from '../../../kernel/store/store';
import type { Step } from './plan';

type Headings = Item['headings'];

const fieldsOf = ({ item }: Step): Partial<Item> => (isItem(item) ? item.fields : {});

/** Another app's project. A row of TODO.md or of an export counts as a todo, whatever its type. */
export const isProject = (step: Step): boolean =>
  step.item.id === null && fieldsOf(step).type === 'Workstream';

/** Each workstream that has items in the file, with those of them that are new. */
function newItemsByWorkstream(steps: Step[]): [Step, Step[]][] {
  const held = Map.groupBy(steps, ({ item }) => item.linksTo?.workstream);
  return steps.flatMap((step): [Step, Step[]][] => {
    const own = held.get(step.item.origin);
    return own ? [[step, own.filter(({ isNew }) => isNew)]] : [];
  });
}

/** A project whose tasks are all here already, as after an import by an earlier Tend, would be an empty shell. */
export function withoutEmptiedWorkstreams(steps: Step[]): Step[] {
  const emptied = new Set(
    newItemsByWorkstream(steps).flatMap(([step, added]) => (step.isNew && added.length === 0 ? [step] : [])),
  );
  return steps.filter((step) => !emptied.has(step));
}

export const closedWorkstreamWarnings = (store: Store, steps: Step[]): string[] =>
  newItemsByWorkstream(steps).flatMap(([{ id, isNew }, added]) => {
    if (isNew || added.length === 0) return [];
    const { description, done, trashedAt } = items.need(store, id);
    const state = trashedAt ? 'in Trash' : done && 'done';
    return state ? [`The workstream “${shorten(description, 60)}” gets new items, but is ${state}.`] : [];
  });

/** Puts each new item last under its heading. A heading that the workstream lacks is added at its end. */
function placeAmongOthers(store: Store, workstream: Item, inFile: Headings, added: Partial<Item>[]): void {
  const headings = workstream.headings.toSorted((a, b) => (a.orderKey < b.orderKey ? -1 : 1));
  const keys = store
    .all<{ key: string }>(
      'SELECT order_key AS key FROM items WHERE workstream_uid = :uid AND order_key IS NOT NULL',
      { uid: workstream.uid },
    )
    .map(({ key }) => key)
    .concat(headings.map(({ orderKey }) => orderKey))
    .sort();
  const takeKeys = (before: string | null, count: number) => {
    const at = before === null ? keys.length : keys.indexOf(before);
    const taken = keysBetween(keys[at - 1] ?? null, before, count);
    keys.splice(at, 0, ...taken.slice(-1));
    return taken;
  };
  const groups = Map.groupBy(added, (item) =>
    inFile.findLast((each) => each.orderKey < (item.orderKey ?? '')),
  );
  for (const [heading, group] of groups) {
    let at = heading
      ? headings.findIndex(({ id, title }) => id === heading.id || title === heading.title)
      : -1;
    if (heading && at < 0) at = headings.push({ ...heading, orderKey: takeKeys(null, 1).join() }) - 1;
    const taken = takeKeys(headings[at + 1]?.orderKey ?? null, group.length);
    group.forEach((item, index) => (item.orderKey = taken[index] ?? null));
  }
  if (headings.length > workstream.headings.length) items.update(store, workstream.id, { headings });
}

/** Gives the new items their workstream's uid, and their places in one that is here already. */
export function joinWorkstreams(store: Store, steps: Step[]): void {
  for (const [step, addedSteps] of newItemsByWorkstream(steps)) {
    const [inFile, added] = [fieldsOf(step), addedSteps.map(fieldsOf)];
    const here = step.isNew ? undefined : items.need(store, step.id);
    if (added.length === 0 || (here && here.type !== 'Workstream')) continue;
    if (here) placeAmongOthers(store, here, inFile.headings ?? [], added);
    const uid = here?.uid ?? (inFile.uid ??= randomUUID());
    for (const item of added) item.workstreamUid = uid;
  }
}
