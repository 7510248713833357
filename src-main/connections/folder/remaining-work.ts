// The Remaining Work of a workstream's file is its list. Tend applies what the editor changed since the version
// that the file was made from, line by line, so that whatever has happened in Tend meanwhile stands.
import { isDeepStrictEqual as same } from 'node:util';
import { withoutStepIds, type Item } from '../../../src-shared/records';
import type { ListLine } from '../../../src-shared/rules/list-lines';
import { addStep, isBare, rowFinder } from '../../features/items/workstream-steps';
import { commandOf, offer } from '../../features/proposals/offer';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import {
  arrange,
  entryOf,
  isShownAsLine,
  lineOf,
  listOf,
  newHeading,
  withPlaced,
  type ListEntry,
  type Placed,
} from '../../kernel/records/workstream-list';
import { pairByTitle, pairLines, unmoved } from '../../kernel/steps/pair-lines';
import { earlierTexts } from '../../kernel/store/past-changes';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { awaitingRemoval, itemsOfLines, justPasted, lineOfItem } from './moved-lines';
import { isDismissal, takeLine } from './take-line';
import { proposeRemovals, withdrawRemoval } from './todo-presence';

export interface ListVersions {
  /** The file's name. */
  name: string;
  file: ListLine[];
  base: ListLine[];
  rivals: ListLine[][];
  /** Tend has no earlier version of the file. */
  isFirst: boolean;
  /** The items whose lines have gone from other files in the same pass. */
  cutElsewhere: () => Item[];
  /** The file may have been saved only in part. */
  isCut: boolean;
}

/** The entry that each line of an earlier version stands for, also if it has been retitled since. */
function entriesOf(store: Store, lines: ListLine[], shown: ListEntry[]): (ListEntry | undefined)[] {
  const pairs = pairByTitle(shown.map(lineOf), lines);
  if (!pairs.includes(undefined)) return pairs.map((at) => shown[at ?? -1]);
  const taken = new Set(pairs);
  const free = shown.filter((_entry, at) => !taken.has(at));
  const freeItems = new Map(free.map((entry) => [items.findKey(store, entry.id), entry]));
  const former = Map.groupBy(earlierTexts(store, items.name, 'description'), ({ text }) => text);
  const reworded = pairLines(shown.map(lineOf), lines);
  return lines.map(({ title, isHeading, own }, at) => {
    if (isHeading || pairs[at] !== undefined) return shown[reworded[at] ?? -1];
    const key = former.get(title)?.find((each) => freeItems.has(each.key))?.key ?? -1;
    const entry = freeItems.get(key);
    freeItems.delete(key);
    // An item of an upgraded store has the line's mark in its title, and ends where the line wraps.
    const whole = `${own?.mark ? `[${own.mark}] ` : ''}${title} `;
    const paired = shown[reworded[at] ?? -1];
    return entry ?? (paired && whole.startsWith(`${paired.title} `) ? paired : undefined);
  });
}

/** An indented box with the title of an item that has no other line is that item, and not a step of the one above. */
function withNestedItems(lines: ListLine[], shown: ListEntry[]): ListLine[] {
  const unlisted = new Set(shown.flatMap(({ type, title }) => (type === 'item' ? title : [])));
  for (const { title } of lines) unlisted.delete(title);
  return lines.flatMap(({ own, ...line }) => {
    if (!own) return line;
    const nested = own.checklist.filter(({ title }) => unlisted.delete(title));
    const checklist = own.checklist.filter((step) => !nested.includes(step));
    return [{ ...line, own: { ...own, checklist } }, ...nested];
  });
}

/** The items that have a line in `base` and none in `file`. */
export function itemsLeftOut(store: Store, workstream: Item, base: ListLine[], file: ListLine[]): Item[] {
  const shown = listOf(store, workstream).filter(isShownAsLine);
  const kept = new Set(pairLines(base, withNestedItems(file, shown), { isBare: () => false }));
  return entriesOf(store, base, shown).flatMap((entry, at) =>
    entry?.type === 'item' && !kept.has(at) ? items.need(store, entry.id) : [],
  );
}

/** The item of a line that has left the list since the file was opened. */
const departed = (store: Store, { uid }: Item, { title }: ListLine): Item | undefined =>
  items.where(
    store,
    `description = :title AND (workstream_uid IS NULL OR workstream_uid = :uid AND (dismissed OR trashed_at IS NOT NULL))
     ORDER BY workstream_uid IS NULL, id DESC LIMIT 1`,
    { uid, title },
  )[0];

/** If an item's line was pasted into another file first, the item takes the place of the todo that this made. */
function followPaste(context: Context, name: string, item: Item): boolean {
  const { store } = context;
  const copy = justPasted(context, item).find((each) => itemsOfLines([item], [lineOfItem(each)])[0]);
  if (!copy) return false;
  const { workstreamUid, orderKey, notes, dismissed } = copy;
  const own = { mark: dismissed ? '-' : undefined, notes, checklist: withoutStepIds(copy).checklist };
  const moved = items.update(store, item.id, { workstreamUid, orderKey });
  takeLine(context, name, moved, { ...lineOfItem(copy), own }, lineOfItem(item));
  items.update(store, copy.id, { workstreamUid: null, orderKey: null });
  context.run('items.remove', { ids: [copy.id] });
  return true;
}

function proposeAdding(
  context: Context,
  name: string,
  workstream: Item,
  { title, done, own }: ListLine,
): void {
  offer(context, {
    source: 'file',
    verb: 'add',
    key: `file:${workstream.uid}:line:${digest(title)}`,
    fingerprint: context.now.instant,
    title,
    why: `${name} has this line again, but may have been saved from an older copy.`,
    pinned: true,
    command: commandOf('items.add', {
      description: title,
      workstream: workstream.id,
      ...(own && { notes: own.notes, checklist: own.checklist }),
      done: done ? context.now.today : null,
    }),
  });
}

export function takeRemainingWork(context: Context, workstream: Item, versions: ListVersions): void {
  const { store } = context;
  const { name, isFirst, isCut } = versions;
  const list = listOf(store, workstream);
  const shown = list.filter(isShownAsLine);
  const [file = [], base = [], ...rivalLines] = [versions.file, versions.base, ...versions.rivals].map(
    (lines) => withNestedItems(lines, shown),
  );
  const inBase = entriesOf(store, base, shown);
  const itemAt = (at: number): Item | undefined => {
    const [line, entry] = [base[at], inBase[at]];
    if (!line || line.isHeading) return undefined;
    return entry ? items.need(store, entry.id) : departed(store, workstream, line);
  };
  const known = new Set(inBase);
  // Tend may have the same new line as the file. It is then neither a second item nor an old one reworded.
  const recent = shown.filter((entry) => !known.has(entry));
  const unchanged = pairByTitle(base, file);
  const fresh = file.filter((_line, at) => unchanged[at] === undefined);
  const twins = new Map(
    pairByTitle(recent.map(lineOf), fresh).map((from, at) => [fresh[at], recent[from ?? -1]]),
  );
  const isBareAt = (at: number) => [itemAt(at)].every((item) => !item || isBare(store, item));
  const reworded = pairLines(base, file, { isBare: isBareAt });
  const pairs = reworded.map((from, at) => (twins.get(file[at]) ? undefined : from));
  const rivals = rivalLines.map((lines) => ({ lines, pairs: pairLines(lines, file) }));
  const mayBeOldOrder = rivals.some(
    (rival) => unmoved(rival.pairs).size === rival.pairs.filter((at) => at !== undefined).length,
  );
  const staying = unmoved(pairs);
  const rowOf = rowFinder(store);

  const mayBePasted = fresh.filter((line) => !line.isHeading && !twins.get(line));
  const cut = mayBePasted.length > 0 ? [...versions.cutElsewhere(), ...awaitingRemoval(store)] : [];
  const candidates = cut.filter(({ workstreamUid }) => workstreamUid !== workstream.uid);
  const pasted = new Map(itemsOfLines(candidates, mayBePasted).map((item, at) => [mayBePasted[at], item]));

  /** A ticked line completes an open todo, unless it was written together with the row of a done one. */
  function loose(line: ListLine): Item | undefined {
    const open = () => rowOf({ ...line, done: false });
    if (!line.done) return items.get(store, open() ?? '');
    return items.get(store, (isFirst ? (rowOf(line) ?? open()) : (open() ?? rowOf(line))) ?? '');
  }

  function add(line: ListLine): ListEntry {
    if (line.isHeading) return newHeading(line.title);
    const moved = pasted.get(line);
    const found = moved ?? loose(line);
    const item = found
      ? items.update(store, found.id, { workstreamUid: workstream.uid, orderKey: null })
      : addStep(context, workstream, line);
    takeLine(context, name, item, line, { ...lineOfItem(item), ...(!moved && { title: line.title }) });
    return entryOf(item);
  }

  const placed = file.flatMap((line, at): Placed | [] => {
    const was = base[pairs[at] ?? -1];
    const entry = was ? inBase[pairs[at] ?? -1] : twins.get(line);
    const others = rivals.flatMap((rival) => rival.lines[rival.pairs[at] ?? -1] ?? []);
    const mayBeOld = others.some(({ title }) => title === line.title);
    const isEdited = was?.title !== line.title || was.done !== line.done || !same(was.own, line.own);
    if (entry?.type === 'heading' && entry.title === was?.title && !mayBeOld) entry.title = line.title;
    if (isEdited && !line.isHeading) {
      const item = entry ? items.need(store, entry.id) : itemAt(pairs[at] ?? -1);
      if (item) takeLine(context, name, item, line, was, others);
      if (item && !was) withdrawRemoval(context, item);
      if (item && !entry) return [];
    }
    if (entry) return { entry, stays: mayBeOldOrder || staying.has(at) };
    if (isEdited && !mayBeOld) return { entry: add(line), stays: false };
    if (isEdited && !line.isHeading && !isDismissal(line)) proposeAdding(context, name, workstream, line);
    return [];
  });

  const present = new Set(placed.map(({ entry }) => entry));
  const rivalTitles = rivalLines.map((lines) => new Set(lines.map(({ title }) => title)));
  const isDoubtful = (title: string) => isCut || rivalTitles.some((titles) => !titles.has(title));
  const missing = inBase.flatMap((entry) => (entry && !present.has(entry) ? entry : []));
  const leaving = new Set<ListEntry>();
  const gone: Item[] = [];
  for (const entry of missing) {
    const item = entry.type === 'item' ? items.need(store, entry.id) : undefined;
    if (item && !item.trashedAt && !isDoubtful(entry.title) && followPaste(context, name, item)) {
      leaving.add(entry);
      continue;
    }
    // A heading holds nothing, and what the clean-up has put in Trash is there already.
    if (item && !item.trashedAt) gone.push(item);
    else if (!isDoubtful(entry.title)) leaving.add(entry);
    if (item && leaving.has(entry)) items.update(store, item.id, { workstreamUid: null, orderKey: null });
  }
  const rest = list.filter((entry) => !leaving.has(entry));
  const isRearranged = leaving.size > 0 || fresh.length > 0 || placed.some(({ stays }) => !stays);
  if (isRearranged) arrange(store, workstream, withPlaced(rest, placed));
  proposeRemovals(context, gone, {
    file: name,
    of: base.length,
    isDoubtful: (id) => isDoubtful(items.need(store, id).description),
  });
}
