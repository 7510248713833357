import { isListName } from '../../../src-shared/records/list-names';
import type { List } from '../../../src-shared/records/lists';
import type { Context } from '../../kernel/core/feature';
import { readIndex, type IndexEntry } from '../../formats/markdown/lists/index-file';
import { commandOf, offer } from '../../features/proposals/offer';
import { listNamed, lists } from '../../kernel/records/lists';
import type { Ancestry } from './ancestry';
import { setBase } from './bases';
import type { FolderFile } from './disk';
import { applyToList, type IndexAbout } from './lists';
import { mergeFields } from './merge';

const entriesOf = (text = '') => new Map(readIndex(text).map((entry) => [entry.name, entry]));

/** Asks whether to follow the folder, from which git has removed this list, or to which it has brought it back. */
export function proposeFollowing(context: Context, { id, uid, title, trashedAt }: List, byGit = true): void {
  offer(context, {
    source: 'file',
    key: `file:${uid}:${trashedAt ? 'restore' : 'remove'}`,
    fingerprint: context.now.instant,
    title,
    why: trashedAt
      ? `This list is in Trash, but ${byGit ? 'git has brought it back' : 'the index has it again'}. Approve to restore it.`
      : 'This list was removed with git.',
    verb: trashedAt ? 'change' : 'remove',
    pinned: true,
    command: commandOf(trashedAt ? 'lists.restore' : 'lists.remove', { ids: [id] }),
  });
}

/** A new entry creates its list. One that has gone removes nothing, but is proposed if git removed it. */
export function takeIndex(
  context: Context,
  { name: file, text, marks }: FolderFile,
  { base, rivals, isRewound }: Ancestry<IndexAbout>,
): void {
  const { store } = context;
  if (base?.text.startsWith(text) && !isRewound) return;
  const ids = new Map(base?.about);
  const [entries, written] = [entriesOf(text), entriesOf(base?.text)];
  const others = rivals.map((rival) => entriesOf(rival.text));
  const present = new Set<string>();
  for (const [name, entry] of [...entries].filter(([name]) => isListName(name))) {
    const id = written.has(name) ? ids.get(name) : undefined;
    const mayBeOld = isRewound || others.some((other) => other.has(name));
    const list = id
      ? lists.get(store, id)
      : (listNamed(store, name) ??
        (mayBeOld ? lists.where(store, 'name = :name ORDER BY id DESC', { name })[0] : undefined));
    if (!id) ids.set(name, (list ?? context.run('lists.create', entry)).id);
    if (!list) continue;
    present.add(list.id);
    if (list.trashedAt) {
      if (!id) proposeFollowing(context, list, isRewound === true);
      continue;
    }
    const before = written.get(name) ?? { title: name, description: '', triggers: [], formatNotes: '' };
    const earlier = others.flatMap((other) => other.get(name) ?? []);
    applyToList(
      context,
      file,
      list,
      mergeFields<IndexEntry>(before, { ...entry, name: undefined }, list, earlier),
    );
  }
  for (const name of isRewound ? written.keys() : []) {
    const list = lists.get(store, ids.get(name) ?? '');
    if (list && !list.trashedAt && !present.has(list.id)) proposeFollowing(context, list);
  }
  setBase(store, file, { text, about: [...ids], marks });
}
