// Changing what is in a workstream's list, and in which order.
import type { CheckedInput, Output } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { refIn, refName } from '../../../src-shared/text/github-ref';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items, needEditable } from '../../kernel/records/items';
import {
  arrange,
  editableWorkstream,
  listOf,
  newHeading,
  placeAtEnd,
  type ListEntry,
} from '../../kernel/records/workstream-list';
import type { Store } from '../../kernel/store/store';
import { needItem } from '../items/find';

/** Besides its id, a heading is named by its title, and a pull request by its address or as `repo#12`. */
function findEntry(store: Store, workstream: Item, list: ListEntry[], given: string): ListEntry {
  const [lower, ref, itemId] = [given.toLowerCase(), refIn(given), items.get(store, given.toUpperCase())?.id];
  const isNamed = ({ type, id, title }: ListEntry) =>
    type === 'heading'
      ? title.toLowerCase() === lower
      : type === 'pull' && (ref ? id === refName(ref) : id.endsWith(`/${lower}`));
  const exact = list.find(({ id }) => id === given || id === itemId);
  const [only, another] = exact ? [exact] : list.filter(isNamed);
  if (!only) throw new AppError('not-found', `${workstream.id} has no “${given}” in its list.`);
  if (another)
    throw new AppError(
      'needs-answer',
      `“${given}” could be ${only.id} or ${another.id}. Give one of these ids.`,
    );
  return only;
}

function openList({ store }: Context, id: string) {
  const workstream = editableWorkstream(store, id);
  const list = listOf(store, workstream);
  const find = (given: string, among = list) => findEntry(store, workstream, among, given);
  return {
    list,
    find,
    findHeading: (given: string) => find(given, list.filter(isHeading)),
    save: (changed: ListEntry[]) => (arrange(store, workstream, changed), null),
  };
}

const isHeading = ({ type }: ListEntry) => type === 'heading';

/** The place of the first heading from `start` on, or else the end. */
function nextHeading(list: ListEntry[], start: number): number {
  const at = list.findIndex((entry, place) => place >= start && isHeading(entry));
  return at < 0 ? list.length : at;
}

export function move(
  context: Context,
  { workstream, id, side, other }: CheckedInput<'workstreams.move'>,
): null {
  const { list, find, save } = openList(context, workstream);
  const [entry, target] = [find(id), find(other)];
  const from = list.indexOf(entry);
  const moved = list.splice(from, isHeading(entry) ? nextHeading(list, from + 1) - from : 1);
  if (moved.includes(target)) return null;
  let to = list.indexOf(target) + Number(side === 'after');
  // A heading goes between two sections, or it would take over the entries below it.
  if (isHeading(entry)) to = nextHeading(list, to);
  // A single entry gives up its key, so that it is the one to be written and not its neighbour.
  const placed = moved.length === 1 && to !== from ? [{ ...entry, orderKey: null }] : moved;
  return save([...list.slice(0, to), ...placed, ...list.slice(to)]);
}

export function addHeading(
  context: Context,
  { workstream, title, before }: CheckedInput<'workstreams.addHeading'>,
): Output<'workstreams.addHeading'> {
  const { list, find, save } = openList(context, workstream);
  const heading = newHeading(title);
  save(list.toSpliced(before === undefined ? list.length : list.indexOf(find(before)), 0, heading));
  return { id: heading.id, title };
}

export function renameHeading(
  context: Context,
  { workstream, id, title }: CheckedInput<'workstreams.renameHeading'>,
): null {
  const { list, findHeading, save } = openList(context, workstream);
  findHeading(id).title = title;
  return save(list);
}

export function removeHeading(
  context: Context,
  { workstream, id }: CheckedInput<'workstreams.removeHeading'>,
): null {
  const { list, findHeading, save } = openList(context, workstream);
  return save(list.toSpliced(list.indexOf(findHeading(id)), 1));
}

export function group(context: Context, { ids, under }: CheckedInput<'workstreams.group'>): ItemView[] {
  const { store, run } = context;
  const workstream =
    under && ('title' in under ? run('workstreams.add', under) : editableWorkstream(store, under.id));
  return [...new Set(ids)].map((id) => {
    const item = needEditable(needItem(context, id), id);
    if (workstream && item.type === 'Workstream')
      throw new AppError('bad-input', `${item.id} is a workstream, and cannot be grouped under one.`);
    if (item.workstreamUid === workstream?.uid) return item;
    const place = workstream
      ? placeAtEnd(store, workstream.id, item.type)
      : { workstreamUid: null, orderKey: null };
    return viewOf(context, items.update(store, item.id, place));
  });
}
