import type { List } from '../../../src-shared/records/lists';
import type { Context } from '../../kernel/core/feature';
import { readListFile, type ListFile } from '../../formats/markdown/lists/list-file';
import { arrangeItems, listItems, openItems } from '../../kernel/records/lists';
import { traceLines, type Line } from './line-diff';
import { applyToItem, checkOffRemoved, proposeCheckingReworded, proposeReopening } from './list-presence';
import { mergeFields, type Merged } from './merge';

export interface Comparison {
  list: List;
  /** The file's name. */
  file: string;
  items: ListFile['items'];
  /** The texts of all its bullets, including those inside a code fence, a comment or the frontmatter. */
  bullets: Set<string>;
  /** Missing when Tend does not have the version that the file was made from. */
  base: { text: string; lines: Line[] } | undefined;
  /** The lines that the file had when Tend last saw it. */
  latest: Line[];
  /** The lines of the older versions that the file may have been made from instead. */
  rivals: Line[][];
  halfSaved: boolean;
}

/** Puts the items in the file's order. One that the file does not have keeps its place among them. */
function reorder({ store }: Context, listId: string, ids: string[]): void {
  const places = new Map(ids.map((id, at) => [id, at]));
  const open = openItems(store, listId);
  const listed = open.filter(({ id }) => places.has(id));
  listed.sort((a, b) => (places.get(b.id) ?? 0) - (places.get(a.id) ?? 0));
  arrangeItems(
    store,
    open.map((item) => (places.has(item.id) && listed.pop()) || item),
  );
}

/** Takes in the bullets of a list's file. Returns its open lines with their items. */
export function takeItems(context: Context, comparison: Comparison): Line[] {
  const { store, run } = context;
  const { list, file, items, base } = comparison;
  const before = base?.lines ?? [];
  const inBase = new Set(before.map(({ id }) => id));
  const all = listItems.where(
    store,
    'list_uid = :uid ORDER BY trashed_at IS NULL, done_at IS NULL, done_at, order_key DESC',
    { uid: list.uid },
  );
  const others = Map.groupBy(
    all.filter(({ id, trashedAt }) => !inBase.has(id) && !(base && trashedAt)),
    ({ text }) => text,
  );
  const texts = items.filter(({ checked }) => !checked).map(({ text }) => text);
  const ticked = items.filter(({ checked }) => checked).map(({ text }) => text);
  const rivalLines = new Map(comparison.rivals.flat().map((line) => [line.text, line]));
  const traced = traceLines(before, texts, (text) => others.has(text) || rivalLines.has(text));
  const add = (text: string) => run('lists.add', { list: list.name, texts: [text] })[0]?.id ?? '';

  let cameBack = false;
  const rewordings: [Line, Merged<{ text: string }>][] = [];
  const lines = texts.map((text, at): Line => {
    const line = traced[at];
    if (line?.text === text) return line;
    const rival = line ? undefined : rivalLines.get(text);
    rivalLines.delete(text);
    const item = line
      ? listItems.get(store, line.id)
      : (others.get(text)?.pop() ?? listItems.get(store, rival?.id ?? ''));
    if (!item || (line && item.trashedAt)) return { id: add(text), text };
    const { id } = item;
    if (rival && (item.doneAt ?? item.trashedAt)) {
      proposeReopening(context, file, item);
    } else if (line ?? item.text !== text) {
      rewordings.push([item, mergeFields(line && { text: line.text }, { text }, { text: item.text })]);
    } else if (base && item.doneAt) {
      cameBack = true;
      store.because(`Its line is back in ${file}`, () => run('lists.uncheck', { ids: [id] }));
    }
    return { id, text };
  });

  const kept = new Set(traced);
  const present = new Set(lines.map(({ id }) => id));
  const isOpenHere = ({ id, text }: Line) => {
    const item = listItems.get(store, id);
    return item?.listId === list.id && !item.doneAt && !item.trashedAt && item.text === text;
  };
  // An item that was edited in Tend meanwhile is not the line that was removed.
  const gone = Map.groupBy(
    before.filter((line) => !present.has(line.id) && isOpenHere(line)),
    ({ text }) => text,
  );
  const tickedEarlier = ticked.flatMap((text) => rivalLines.get(text) ?? []);
  const known = new Set(
    [...before, ...tickedEarlier, ...all, ...readListFile(base?.text ?? '').items].map(({ text }) => text),
  );
  for (const text of ticked) {
    const id = gone.get(text)?.pop()?.id ?? (known.has(text) ? undefined : add(text));
    if (id) store.because(`Ticked in ${file}`, () => run('lists.check', { ids: [id] }));
  }
  const lacking = (base ? [] : comparison.latest).filter((line) => !present.has(line.id) && isOpenHere(line));
  checkOffRemoved(context, comparison, [...[...gone.values()].flat(), ...lacking]);

  const openNow = new Map(
    all.filter(({ doneAt, trashedAt }) => !doneAt && !trashedAt).map((item) => [item.id, item]),
  );
  const reworded = [...before, ...tickedEarlier].flatMap(({ id, text }) => {
    const item = openNow.get(id);
    return item && !present.has(id) && item.text !== text ? [item] : [];
  });
  proposeCheckingReworded(context, comparison, [...new Set(reworded)]);

  // An order that was changed only in Tend is kept.
  const order = lines.map(({ id }) => id);
  const stayed = before.filter((line) => kept.has(line));
  if (cameBack || (base && comparison.rivals.length === 0 && stayed.some(({ id }, at) => order[at] !== id)))
    reorder(context, list.id, order);
  // This comes last, because moving an item withdraws the proposals about it.
  for (const [item, merged] of rewordings) applyToItem(context, file, item, merged);
  return lines;
}
