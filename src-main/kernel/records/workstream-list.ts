// A workstream's one list. Its items, headings and pull requests are stored apart, and share one range of keys.
import { AppError } from '../../../src-shared/errors';
import type { ChecklistItem, Item } from '../../../src-shared/records';
import { keysBetween, keysToArrange } from '../../../src-shared/records/order-keys';
import type { ListLine } from '../../../src-shared/rules/list-lines';
import { pullsOf } from '../../../src-shared/rules/workstream-pulls';
import type { Store } from '../store/store';
import { items, needEditable, REMOVED, OLDEST_FIRST } from './items';

export interface ListEntry {
  type: 'heading' | 'item' | 'pull';
  id: string;
  /** Only an item has one. */
  uid?: string;
  title: string;
  orderKey: string | null;
  /** A dismissed item and a pull request that was closed unmerged are `dropped`: neither done nor left to do. */
  state: 'open' | 'done' | 'dropped';
}

/** The items of the workstream `:uid`. Those that the clean-up has moved to Trash still belong to its list. */
export const IN_LIST = `workstream_uid = :uid AND NOT (${REMOVED})`;

const PULL_STATES = { open: 'open', merged: 'done', closed: 'dropped' } as const;

export function needWorkstream(store: Store, id: string): Item {
  const workstream = items.need(store, id);
  if (workstream.type !== 'Workstream')
    throw new AppError('bad-input', `${workstream.id} is not a workstream.`);
  return workstream;
}

export const editableWorkstream = (store: Store, id: string): Item =>
  needEditable(needWorkstream(store, id), id);

const headingsAndPulls = (workstream: Item): ListEntry[] => [
  ...workstream.headings.map((heading): ListEntry => ({ ...heading, type: 'heading', state: 'open' })),
  ...pullsOf(workstream).map(({ id, title, state }): ListEntry => ({
    type: 'pull',
    id,
    title,
    orderKey: Object.hasOwn(workstream.pullKeys, id) ? (workstream.pullKeys[id] ?? null) : null,
    state: PULL_STATES[state],
  })),
];

/** Every entry, open or not, in the user's order. Those without a key come last. */
export function listOf(store: Store, workstream: Item): ListEntry[] {
  const members = store.all<ListEntry>(
    `SELECT 'item' AS type, public_id AS id, uid, description AS title, order_key AS orderKey,
       iif(done IS NULL, 'open', iif(dismissed, 'dropped', 'done')) AS state
     FROM items WHERE ${IN_LIST} ORDER BY order_key, ${OLDEST_FIRST.join()}`,
    { uid: workstream.uid },
  );
  const keyOf = ({ orderKey }: ListEntry) => orderKey ?? '~';
  return [...members, ...headingsAndPulls(workstream)].sort(
    (a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)),
  );
}

/**
 * Makes `list` the workstream's order, and the headings in it the workstream's headings. It writes the fewest keys
 * that it can. An item that only moves does not count as changed, so it keeps its `updatedAt`.
 */
export function arrange(store: Store, workstream: Item, list: ListEntry[]): Item {
  const newKeys = new Map(keysToArrange(list, ({ orderKey }) => orderKey));
  for (const [{ type, id }, orderKey] of newKeys)
    if (type === 'item') items.update(store, id, { orderKey, updatedAt: items.need(store, id).updatedAt });
  const keyed = (type: ListEntry['type']) =>
    list
      .filter((entry) => entry.type === type)
      .map((entry) => ({
        id: entry.id,
        title: entry.title,
        orderKey: newKeys.get(entry) ?? entry.orderKey ?? '',
      }));
  return items.update(store, workstream.id, {
    headings: keyed('heading'),
    pullKeys: Object.fromEntries(keyed('pull').map(({ id, orderKey }) => [id, orderKey])),
  });
}

/** Keys for new entries at the end. Entries without a key get one first, or they would stay below the new ones. */
export function keysAtEnd(store: Store, given: Item, count: number): string[] {
  const params = { uid: given.uid };
  const isUnsettled =
    headingsAndPulls(given).some(({ orderKey }) => orderKey === null) ||
    store.count(`items WHERE ${IN_LIST} AND order_key IS NULL`, params) > 0;
  const workstream = isUnsettled ? arrange(store, given, listOf(store, given)) : given;
  const lastItem = store.get<Pick<ListEntry, 'orderKey'>>(
    'SELECT max(order_key) AS orderKey FROM items WHERE workstream_uid = :uid',
    params,
  );
  const keys = [lastItem, ...headingsAndPulls(workstream)].flatMap((entry) => entry?.orderKey ?? []);
  return keysBetween(keys.sort().at(-1) ?? null, null, count);
}

/** The fields that put an item of this type at the end of a workstream. */
export function placeAtEnd(store: Store, id: string, type: Item['type']): Partial<Item> {
  if (type === 'Workstream') throw new AppError('bad-input', 'A workstream cannot be grouped under another.');
  const workstream = editableWorkstream(store, id);
  return { workstreamUid: workstream.uid, orderKey: keysAtEnd(store, workstream, 1)[0] };
}

export const newHeading = (title: string): ListEntry => ({
  type: 'heading',
  id: `heading-${crypto.randomUUID().slice(0, 8)}`,
  title,
  orderKey: null,
  state: 'open',
});

/** The entry of an item that has just joined the list. */
export const entryOf = ({ id, description, done }: Item): ListEntry => ({
  type: 'item',
  id,
  title: description,
  orderKey: null,
  state: done ? 'done' : 'open',
});

export interface Placed {
  entry: ListEntry;
  /** It is in the list, and keeps its place. */
  stays: boolean;
}

/** The list with each entry that does not stay put after the one before it in `placed`. */
export function withPlaced(list: ListEntry[], placed: Placed[]): ListEntry[] {
  const moved = new Set(placed.flatMap(({ entry, stays }) => (stays ? [] : entry)));
  const rest = list.filter((entry) => !moved.has(entry));
  const first = placed.find(({ stays }) => stays)?.entry;
  const leading: ListEntry[] = [];
  const runs = new Map<ListEntry, ListEntry[]>();
  let run = leading;
  for (const { entry, stays } of placed) {
    if (!stays) run.push({ ...entry, orderKey: null });
    else runs.set(entry, (run = entry === first ? [...leading, entry] : [entry]));
  }
  return first ? rest.flatMap((entry) => runs.get(entry) ?? entry) : [...rest, ...leading];
}

export const isShownAsStep = ({ type, state }: ListEntry): boolean => type === 'item' && state !== 'dropped';
export const isShownAsLine = (entry: ListEntry): boolean => entry.type === 'heading' || isShownAsStep(entry);

export const stepOf = ({ uid, title, state }: ListEntry): ChecklistItem => ({
  id: uid,
  title,
  done: state === 'done',
});

export const lineOf = ({ type, title, state }: ListEntry): ListLine => ({
  title,
  done: state === 'done',
  isHeading: type === 'heading',
});

/** Whether an item's steps are the items in its list. Only a workstream that came closed has a checklist of its own. */
export const hasList = (store: Store, { type, checklist, done, uid }: Item): boolean =>
  type === 'Workstream' &&
  checklist.length === 0 &&
  (!done || store.count(`items WHERE ${IN_LIST}`, { uid }) > 0);

/** An item as it is shown. A workstream's `checklist` is then a view of its items, and must not be stored. */
export const withSteps = (store: Store, item: Item): Item =>
  hasList(store, item) ? { ...item, checklist: listOf(store, item).filter(isShownAsStep).map(stepOf) } : item;
