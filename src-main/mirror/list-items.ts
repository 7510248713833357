import type { List } from '../../src-shared/records/lists';
import { shorten } from '../../src-shared/text';
import type { Context } from '../core/feature';
import { readListFile, type ListFile } from '../markdown/lists/list-file';
import { digest } from '../platform/digest';
import { commandOf, offer } from '../proposals/offer';
import { listItems, openItems } from '../records/lists';
import { traceLines, type Line } from './line-diff';
import { isMassRemoval, mergeFields, proposeConflicts } from './merge';

const MOST_NAMED = 10;

interface Comparison {
  list: List;
  /** The file's name. */
  file: string;
  items: ListFile['items'];
  /** Missing when Tend sees the file for the first time. */
  base: { text: string; lines: Line[] } | undefined;
  halfSaved: boolean;
}

/** Puts the items in the file's order, using the positions that they already have between them. */
function reorder({ store }: Context, listId: string, ids: string[]): void {
  const listed = new Set(ids);
  const places = openItems(store, listId).filter(({ id }) => listed.has(id));
  const open = new Set(places.map(({ id }) => id));
  ids
    .filter((id) => open.has(id))
    .forEach((id, at) => listItems.update(store, id, { position: places[at]?.position }));
}

function checkOffRemoved(context: Context, { list, file, base, halfSaved }: Comparison, gone: Line[]): void {
  const ids = gone.map(({ id }) => id);
  if (ids.length === 0) return;
  if (!halfSaved && !isMassRemoval(ids.length, base?.lines.length ?? 0)) {
    context.store.because(`Its line was removed from ${file}`, () => context.run('lists.check', { ids }));
    return;
  }
  const named = gone
    .slice(0, MOST_NAMED)
    .map(({ text }) => `“${shorten(text, 40)}”`)
    .join(', ');
  const more = gone.length > MOST_NAMED ? ` and ${gone.length - MOST_NAMED} more` : '';
  offer(context, {
    source: 'file',
    key: `file:${list.id}:${digest(ids)}`,
    fingerprint: context.now.instant,
    title: `Check ${ids.length === 1 ? 'one item' : `${ids.length} items`} of ${list.title}`,
    why: `${named}${more} vanished from ${file} at once. The file may have been cut short.`,
    verb: 'complete',
    pinned: true,
    command: commandOf('lists.check', { ids }),
  });
}

/** Takes in the bullets of a list's file. Returns its open lines with their items. */
export function takeItems(context: Context, comparison: Comparison): Line[] {
  const { store, run } = context;
  const { list, file, items, base } = comparison;
  const before = base?.lines ?? [];
  const inBase = new Set(before.map(({ id }) => id));
  const all = listItems.where(
    store,
    'list_id = :id ORDER BY trashed_at IS NULL, done_at IS NULL, done_at, position DESC',
    { id: list.id },
  );
  const others = Map.groupBy(
    all.filter(({ id, trashedAt }) => !inBase.has(id) && !(base && trashedAt)),
    ({ text }) => text,
  );
  const texts = items.filter(({ checked }) => !checked).map(({ text }) => text);
  const ticked = items.filter(({ checked }) => checked).map(({ text }) => text);
  const traced = traceLines(before, texts, (text) => others.has(text));
  const add = (text: string) => run('lists.add', { list: list.name, texts: [text] })[0]?.id ?? '';

  let cameBack = false;
  const lines = texts.map((text, at): Line => {
    const line = traced[at];
    if (line?.text === text) return line;
    const item = line ? listItems.get(store, line.id) : others.get(text)?.pop();
    if (!item || (line && item.trashedAt)) return { id: add(text), text };
    const { id } = item;
    if (line) {
      const { edits, conflicts } = mergeFields({ text: line.text }, { text }, { text: item.text });
      if (edits.text) run('lists.edit', { id, text });
      const command = () => commandOf('lists.edit', { id, text });
      proposeConflicts(
        context,
        { id, title: item.text, file, tend: { text: item.text }, command },
        conflicts,
      );
    } else if (base && item.doneAt) {
      cameBack = true;
      store.because(`Its line is back in ${file}`, () => run('lists.uncheck', { ids: [id] }));
    }
    return { id, text };
  });

  const kept = new Set(traced);
  const isOpenHere = ({ id, text }: Line) => {
    const item = listItems.get(store, id);
    return item?.listId === list.id && !item.doneAt && !item.trashedAt && item.text === text;
  };
  // An item that was edited in Tend meanwhile is not the line that was removed.
  const gone = Map.groupBy(
    before.filter((line) => !kept.has(line) && isOpenHere(line)),
    ({ text }) => text,
  );
  const known = new Set([...before, ...all, ...readListFile(base?.text ?? '').items].map(({ text }) => text));
  for (const text of ticked) {
    const id = gone.get(text)?.pop()?.id ?? (known.has(text) ? undefined : add(text));
    if (id) store.because(`Ticked in ${file}`, () => run('lists.check', { ids: [id] }));
  }
  checkOffRemoved(context, comparison, [...gone.values()].flat());

  // An order that was changed only in Tend is kept.
  const order = lines.map(({ id }) => id);
  const stayed = before.filter((line) => kept.has(line));
  if (cameBack || (base && stayed.some(({ id }, at) => order[at] !== id))) reorder(context, list.id, order);
  return lines;
}
