import { AppError } from '../../../src-shared/errors';
import { readBullet } from '../../../src-shared/text/markdown';
import { isListName } from '../../../src-shared/records/list-names';
import type { List } from '../../../src-shared/records/lists';
import type { Context } from '../../kernel/core/feature';
import { listFileName, listNameOf } from '../../formats/markdown/lists/file-names';
import type { IndexEntry } from '../../formats/markdown/lists/index-file';
import { otherText, readListFile, writeListFile } from '../../formats/markdown/lists/list-file';
import { commandOf } from '../../features/proposals/offer';
import { listNamed, lists, openItems } from '../../kernel/records/lists';
import type { Store } from '../../kernel/store/store';
import type { Ancestry } from './ancestry';
import { baseOf, setBase, type Base } from './bases';
import type { FolderFile } from './disk';
import type { Line } from './line-diff';
import { takeItems } from './list-items';
import { leftNotes, withBulletsBack, type LeftNote } from './list-notes';
import { isHalfSaved, mergeFields, proposeConflicts, type Merged, wholeLines } from './merge';
import { knownVersions } from './versions/history';

/** The list behind a file, with the title and description that it then had in Tend. */
export interface ListAbout extends Pick<List, 'id' | 'title' | 'description'> {
  lines: Line[];
  left?: LeftNote[];
}

/** The id of each entry's list, since a list can be renamed. */
export type IndexAbout = [name: string, id: string][];

export const indexAbout = (all: List[]): IndexAbout => all.map(({ name, id }) => [name, id]);

export function applyToList(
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

export function takeList(
  context: Context,
  { name: file, text, marks }: FolderFile,
  ancestry: Ancestry<ListAbout>,
): void {
  const { store } = context;
  const name = listNameOf(file);
  if (!isListName(name))
    throw new AppError('bad-input', 'A list’s file name has up to 60 letters, digits and dashes.');
  const current = baseOf<ListAbout>(store, file);
  // An earlier version may be that of another list, which once had this name.
  const owner = current?.about.id ?? listNamed(store, name)?.id ?? ancestry.base?.about.id;
  const base = ancestry.base?.about.id === owner ? ancestry.base : undefined;
  const rivals = ancestry.rivals.filter(({ about }) => about.id === owner);
  const { items, title, description } = readListFile(wholeLines(text, base?.text));
  const list =
    lists.get(store, owner ?? '') ??
    listNamed(store, name) ??
    context.run('lists.create', { name, title, description });
  if (list.trashedAt) {
    const { id, title, description } = list;
    setBase(store, file, { text, marks, about: base?.about ?? { id, title, description, lines: [] } });
    return;
  }
  if (!base && !current && list.name !== name)
    throw new AppError('conflict', `The list’s file is ${listFileName(list)}.`);
  if (base && !base.text.startsWith(text)) {
    const before = readListFile(base.text);
    const changed = {
      title: title === before.title ? undefined : title,
      description: description === before.description ? undefined : description,
    };
    applyToList(
      context,
      file,
      list,
      mergeFields<IndexEntry>(
        base.about,
        changed,
        list,
        rivals.map(({ about }) => about),
      ),
    );
  } else if (!base && list.description === '') {
    context.run('lists.update', { list: list.name, description });
  }
  const halfSaved = isHalfSaved(text, base?.text);
  const lines = takeItems(context, {
    list,
    file,
    items,
    bullets: new Set(text.split('\n').flatMap((line) => readBullet(line)?.text ?? [])),
    halfSaved,
    latest: current?.about.lines ?? [],
    rivals: rivals.map(({ about }) => about.lines),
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
  setBase(store, file, { text: halfSaved && base ? base.text : text, about, marks });
}

/** The last version of a list's removed file, if it has prose that should come back with the list. */
export function versionWithProse(store: Store, list: List): Omit<Base<ListAbout>, 'marks'> | undefined {
  const [last] = knownVersions(store, listFileName(list));
  if (!last) return undefined;
  const [text, about] = [last.text.join('\n'), JSON.parse(last.about.join('')) as ListAbout];
  return about.id === list.id && otherText(text).length > 0 ? { text, about, isOwn: false } : undefined;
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
