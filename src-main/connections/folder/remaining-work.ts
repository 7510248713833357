// The Remaining Work of a workstream's file is its list. Tend applies what the editor changed since the version
// that the file was made from, line by line, so that whatever has happened in Tend meanwhile stands.
import type { Item } from '../../../src-shared/records';
import type { ListLine } from '../../../src-shared/rules/list-lines';
import { addStep, rowFinder } from '../../features/items/workstream-steps';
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
import { applyToTodo, mergeFields } from './merge';
import { proposeRemovals, withdrawRemoval } from './todo-presence';

export interface ListVersions {
  /** The file's name. */
  name: string;
  file: ListLine[];
  base: ListLine[];
  rivals: ListLine[][];
  fromElsewhere: boolean;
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
  return lines.map(({ title, isHeading }, at) => {
    if (isHeading || pairs[at] !== undefined) return shown[reworded[at] ?? -1];
    const key = former.get(title)?.find((each) => freeItems.has(each.key))?.key ?? -1;
    const entry = freeItems.get(key);
    freeItems.delete(key);
    return entry;
  });
}

/** The item of a line that has left the list since the file was opened. */
const departed = (store: Store, { uid }: Item, { title }: ListLine): Item | undefined =>
  items.where(
    store,
    `description = :title AND (workstream_uid IS NULL OR workstream_uid = :uid AND (dismissed OR trashed_at IS NOT NULL))
     ORDER BY workstream_uid IS NULL, id DESC LIMIT 1`,
    { uid, title },
  )[0];

/** Ticks, unticks or retitles by the rules for the cells of a row. `rivals` are the line in the rival versions. */
function takeLine(
  context: Context,
  name: string,
  item: Item,
  line: ListLine,
  was?: ListLine,
  rivals: ListLine[] = [],
) {
  const fieldsOf = ({ title, done }: ListLine) => ({
    description: title,
    done: done ? (item.done ?? context.now.today) : null,
  });
  const tend = { description: item.description, done: item.done };
  const merged = mergeFields(was && fieldsOf(was), fieldsOf(line), tend, rivals.map(fieldsOf));
  // The clean-up has put it in Trash, but its line is still there to be unticked.
  const isWanted = item.cleanedUp && Object.keys(merged.edits).length > 0;
  const [restored = item] = isWanted ? context.run('items.restore', { ids: [item.id] }) : [];
  applyToTodo(context, name, restored, tend, merged);
}

function proposeAdding(context: Context, name: string, workstream: Item, { title, done }: ListLine): void {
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
      done: done ? context.now.today : null,
    }),
  });
}

export function takeRemainingWork(context: Context, workstream: Item, versions: ListVersions): void {
  const { store } = context;
  const { name, file, base, fromElsewhere, isCut } = versions;
  const list = listOf(store, workstream);
  const shown = list.filter(isShownAsLine);
  const inBase = entriesOf(store, base, shown);
  const known = new Set(inBase);
  // Tend may have the same new line as the file. It is then neither a second item nor an old one reworded.
  const recent = shown.filter((entry) => !known.has(entry));
  const unchanged = pairByTitle(base, file);
  const fresh = file.filter((_line, at) => unchanged[at] === undefined);
  const twins = new Map(
    pairByTitle(recent.map(lineOf), fresh).map((from, at) => [fresh[at], recent[from ?? -1]]),
  );
  const pairs = pairLines(base, file).map((from, at) => (twins.get(file[at]) ? undefined : from));
  const rivals = versions.rivals.map((lines) => ({ lines, pairs: pairLines(lines, file) }));
  const mayBeOldOrder = rivals.some(
    (rival) => unmoved(rival.pairs).size === rival.pairs.filter((at) => at !== undefined).length,
  );
  const staying = unmoved(pairs);
  const rowOf = rowFinder(store);

  function add(line: ListLine): ListEntry {
    if (line.isHeading) return newHeading(line.title);
    const row = rowOf(line);
    const place = { workstreamUid: workstream.uid, orderKey: null };
    return entryOf(row ? items.update(store, row, place) : addStep(context, workstream, line));
  }

  const placed = file.flatMap((line, at): Placed | [] => {
    const was = base[pairs[at] ?? -1];
    const entry = was ? inBase[pairs[at] ?? -1] : twins.get(line);
    const others = rivals.flatMap((rival) => rival.lines[rival.pairs[at] ?? -1] ?? []);
    const mayBeOld = others.some(({ title }) => title === line.title);
    const isEdited = was?.title !== line.title || was.done !== line.done;
    if (entry?.type === 'heading' && entry.title === was?.title && !mayBeOld) entry.title = line.title;
    if (isEdited && !line.isHeading) {
      const item = entry ? items.need(store, entry.id) : was && departed(store, workstream, was);
      if (item) takeLine(context, name, item, line, was, others);
      if (item && !was) withdrawRemoval(context, item);
      if (item && !entry) return [];
    }
    if (entry) return { entry, stays: mayBeOldOrder || staying.has(at) };
    if (isEdited && !mayBeOld) return { entry: add(line), stays: false };
    if (isEdited && !line.isHeading) proposeAdding(context, name, workstream, line);
    return [];
  });

  const present = new Set(placed.map(({ entry }) => entry));
  const rivalTitles = versions.rivals.map((lines) => new Set(lines.map(({ title }) => title)));
  const isDoubtful = (title: string) => isCut || rivalTitles.some((titles) => !titles.has(title));
  const missing = inBase.flatMap((entry) => (entry && !present.has(entry) ? entry : []));
  const leaving = new Set<ListEntry>();
  const gone: Item[] = [];
  for (const entry of missing) {
    const item = entry.type === 'item' ? items.need(store, entry.id) : undefined;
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
    fromElsewhere,
    isDoubtful: (id) => isDoubtful(items.need(store, id).description),
  });
}
