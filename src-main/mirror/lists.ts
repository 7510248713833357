import { AppError } from '../../src-shared/errors';
import { isListName } from '../../src-shared/records/list-names';
import type { List } from '../../src-shared/records/lists';
import type { Context } from '../core/feature';
import { readIndex, type IndexEntry } from '../markdown/lists/index-file';
import { readListFile, writeListFile } from '../markdown/lists/list-file';
import { commandOf } from '../proposals/offer';
import { listNamed, lists, liveLists, openItems } from '../records/lists';
import type { Store } from '../store/store';
import { baseOf, setBase } from './bases';
import type { FolderFile } from './disk';
import type { Line } from './line-diff';
import { takeItems } from './list-items';
import { leftNotes, withBulletsBack, type LeftNote } from './list-notes';
import { isHalfSaved, mergeFields, proposeConflicts, type Merged } from './merge';
import { wholeLines } from './todo-intake';

export const INDEX_FILE = 'lists/index.md';

/** The list behind a file, with the title and description that it then had in Tend. */
export interface ListAbout extends Pick<List, 'id' | 'title' | 'description'> {
  lines: Line[];
  left?: LeftNote[];
}

/** The id of each entry's list, since a list can be renamed. */
type IndexAbout = [name: string, id: string][];

export const listFileName = ({ name }: Pick<List, 'name'>): string => `lists/${name}.md`;
export const listNameOf = (file: string): string => file.slice('lists/'.length, -'.md'.length).normalize();
export const isListFile = (name: string): boolean =>
  /^lists\/[^./].*\.md$/.test(name) && name.toLowerCase() !== INDEX_FILE;
export const indexAbout = (store: Store): IndexAbout => liveLists(store).map(({ name, id }) => [name, id]);

function applyToList(
  context: Context,
  file: string,
  list: List,
  { edits, conflicts }: Merged<IndexEntry>,
): void {
  const { id, title } = list;
  context.run('lists.update', { list: list.name, ...edits });
  const command = (fields: Partial<IndexEntry>) => commandOf('lists.update', { list: id, ...fields });
  proposeConflicts<IndexEntry>(context, { id, title, file, tend: list, command }, conflicts);
}

/** An entry that has gone removes nothing, and a new one creates its list. */
export function takeIndex(context: Context, { name: file, text }: FolderFile): void {
  const { store } = context;
  const base = baseOf<IndexAbout>(store, file);
  if (base?.text.startsWith(text)) return;
  const ids = new Map(base?.about);
  const written = new Map(readIndex(base?.text ?? '').map((entry) => [entry.name, entry]));
  for (const entry of readIndex(text).filter(({ name }) => isListName(name))) {
    const { name, ...fields } = entry;
    const id = ids.get(name);
    const list = id ? lists.get(store, id) : listNamed(store, name);
    if (!list && !id) ids.set(name, context.run('lists.create', entry).id);
    if (!list || list.trashedAt) continue;
    const before = written.get(name) ?? { title: name, description: '', triggers: [], formatNotes: '' };
    applyToList(context, file, list, mergeFields<IndexEntry>(before, fields, list));
  }
  setBase(store, file, text, [...ids]);
}

export function takeList(context: Context, { name: file, text }: FolderFile): void {
  const { store } = context;
  const name = listNameOf(file);
  if (!isListName(name))
    throw new AppError('bad-input', 'A list’s file name has up to 60 letters, digits and dashes.');
  const base = baseOf<ListAbout>(store, file);
  const { items, title, description } = readListFile(wholeLines(text, base?.text));
  const list =
    (base && lists.get(store, base.about.id)) ??
    listNamed(store, name) ??
    context.run('lists.create', { name, title, description });
  if (list.trashedAt) {
    setBase(store, file, text, base?.about);
    return;
  }
  if (!base && list.name !== name)
    throw new AppError('conflict', `The list’s file is ${listFileName(list)}.`);
  if (base && !base.text.startsWith(text)) {
    const before = readListFile(base.text);
    const changed = {
      title: title === before.title ? undefined : title,
      description: description === before.description ? undefined : description,
    };
    applyToList(context, file, list, mergeFields<IndexEntry>(base.about, changed, list));
  } else if (!base && list.description === '') {
    context.run('lists.update', { list: list.name, description });
  }
  const halfSaved = isHalfSaved(text, base?.text);
  const lines = takeItems(context, {
    list,
    file,
    items,
    halfSaved,
    base: base && { text: base.text, lines: base.about.lines },
  });
  const now = lists.need(store, list.id);
  const agreed = (field: 'title' | 'description', value: string | undefined) =>
    base && value !== now[field] ? base.about[field] : now[field];
  const about: ListAbout = {
    id: list.id,
    title: agreed('title', title),
    description: agreed('description', description),
    lines,
    left: leftNotes(base?.text ?? '', base?.about, lines),
  };
  setBase(store, file, halfSaved && base ? base.text : text, about);
}

/** A file may word its title or description otherwise than the index does. That stays until Tend's changes. */
export function listText(
  store: Store,
  list: List,
  existing: string,
  before?: ListAbout,
): { text: string; about: ListAbout } {
  const { id, name, title, description } = list;
  const own = readListFile(existing);
  const shown = {
    name,
    title: before?.title === title ? (own.title ?? title) : title,
    description: before?.description === description ? (own.description ?? '') : description,
  };
  const lines = openItems(store, id).map((item) => ({ id: item.id, text: item.text }));
  const text = writeListFile(
    shown,
    lines.map((line) => line.text),
    withBulletsBack(existing, before?.left ?? [], lines) || null,
  );
  return { text, about: { id, title, description, lines, left: leftNotes(existing, before, lines) } };
}
