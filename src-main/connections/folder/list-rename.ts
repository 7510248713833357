import { isListName } from '../../../src-shared/records/list-names';
import type { Context } from '../../kernel/core/feature';
import { isListFile, listFileName, listNameOf } from '../../formats/markdown/lists/file-names';
import { readListFile } from '../../formats/markdown/lists/list-file';
import { listNamed, lists } from '../../kernel/records/lists';
import { baseOf, dropBase, setBase } from './bases';
import type { FolderFile } from './disk';
import { type ListAbout } from './lists';
import type { SyncAttempt } from './sync-attempt';

/** A new file is a missing one under another name if it has the same text, or most of the same items. */
export function takeRename({ store, run }: Context, { changed }: SyncAttempt, file: FolderFile): void {
  const name = listNameOf(file.name);
  if (baseOf(store, file.name) || !isListName(name)) return;
  const texts = new Set(readListFile(file.text).items.map(({ text }) => text));
  const namesake = listNamed(store, name);
  const candidates = [...changed.values()].flatMap((old) => {
    const base = !old.bytes && isListFile(old.name) && baseOf<ListAbout>(store, old.name);
    const list = base && lists.get(store, base.about.id);
    if (!list || list.trashedAt || listFileName(list) !== old.name) return [];
    if (namesake && namesake.id !== list.id) return [];
    const { lines } = base.about;
    const shared = lines.filter(({ text }) => texts.has(text)).length;
    const score = base.text === file.text ? Infinity : shared / lines.length;
    return score > 0.5 ? [{ from: old.name, base, list, score }] : [];
  });
  const [best] = candidates.sort((a, b) => b.score - a.score);
  if (!best) return;
  const { from, base, list } = best;
  store.because(`${from} was renamed to ${file.name}`, () => run('lists.update', { list: list.name, name }));
  setBase(store, file.name, base);
  dropBase(store, from);
  changed.delete(from);
}
