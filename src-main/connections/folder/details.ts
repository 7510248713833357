import { isDeepStrictEqual as same } from 'node:util';
import { withoutStepIds, type Item } from '../../../src-shared/records';
import { fieldsOfLines, linesOfFields } from '../../../src-shared/rules/list-lines';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { hasList, isShownAsLine, lineOf, listOf, withSteps } from '../../kernel/records/workstream-list';
import type { Store } from '../../kernel/store/store';
import { readDetail, type Detail } from '../../formats/markdown/detail/read';
import { writeDetail } from '../../formats/markdown/detail/write';
import { linksOf } from '../../formats/markdown/todo-md';
import type { Ancestry } from './ancestry';
import { baseOf, setBase } from './bases';
import { mergeByLine } from './detail-merge';
import type { FolderFile } from './disk';
import { applyToTodo, mergeFields, wholeLines } from './merge';
import { ownWork, shownWork } from './pull-cells';
import { itemsLeftOut, takeRemainingWork } from './remaining-work';
import { presentIdFinder } from './todo-descriptions';
import { knownMarks } from './versions/history';

/** The same text reads differently under another type or description. */
export type DetailAbout = Pick<Item, 'type' | 'description'>;

const NOTHING: Detail = { notes: '', work: null, checklist: [], links: [] };
/**
 * In a file shorter than this, losing the second half counts as an ordinary edit and not as a cut-off save.
 */
const LONG = 200;

export const detailName = (id: string): string => `${id}.md`;
export const detailId = (name: string): string | undefined => /^(TODO-[1-9]\d{0,11})\.md$/.exec(name)?.[1];
export const aboutOf = ({ type, description }: Item): DetailAbout => ({ type, description });

const readerOf =
  (asItems: boolean) =>
  (text: string, { type, description }: DetailAbout) =>
    readDetail(text, type, { description, asItems });
const readLines = (text: string, about: DetailAbout) => linesOfFields(readerOf(true)(text, about));
const unixLines = (text: string) => text.replace(/\r\n?/g, '\n');
const detailOf = ({ notes, work, checklist, links }: Item): Detail =>
  withoutStepIds({
    notes: unixLines(notes),
    work,
    checklist,
    links,
  });

const ownDetail = (todo: Item, { notes, work, checklist, links }: Detail, written = work): Detail => ({
  notes,
  work: ownWork(todo, work, written),
  checklist,
  links,
});

/** The items whose lines have gone from those of the changed files that are yet to be taken in. */
function cutFrom(store: Store, files: FolderFile[]): Item[] {
  return files.flatMap(({ name, text, marks }) => {
    const workstream = items.get(store, detailId(name) ?? '');
    const base = workstream && hasList(store, workstream) && baseOf<DetailAbout>(store, name);
    if (!base || base.text === text || text.trim() === '' || !same(base.marks, marks)) return [];
    return itemsLeftOut(store, workstream, readLines(base.text, base.about), readLines(text, base.about));
  });
}

/** `changed` holds all the files of this pass. */
function takeDetail(
  context: Context,
  { name, text }: FolderFile,
  todo: Item,
  { base, rivals }: Ancestry<DetailAbout>,
  changed: Map<string, FolderFile>,
): void {
  const { store } = context;
  const takesList = hasList(store, todo) && !todo.trashedAt;
  const read = readerOf(takesList);
  const about = base?.about ?? todo;
  const written = base ? read(base.text, about) : NOTHING;
  const before = ownDetail(todo, written);
  // Its title may have been changed along with the row.
  const [old, renamed] = [read(text, about), read(text, { ...about, description: todo.description })];
  const { links, ...file } = ownDetail(
    todo,
    renamed.notes.length < old.notes.length ? renamed : old,
    written.work,
  );
  const tend = detailOf(withSteps(store, todo));
  // An import adds the cells that it has no field for to the notes.
  const isKnown = !base && tend.notes.startsWith(file.notes);
  const others = rivals.map((rival) => ownDetail(todo, read(rival.text, rival.about)));
  const merged = mergeFields(before, isKnown ? { ...file, notes: undefined } : file, tend, others);
  mergeByLine(merged, file, before, tend, others);
  if (takesList) for (const fields of [merged.edits, merged.conflicts]) delete fields.checklist;
  // A new row's `acme/api#412` was linked on a guess, which its file may correct.
  const meant = linksOf(todo.description, { ...file, links });
  const dropped = base
    ? before.links.filter((link) => others.every((other) => other.links.includes(link)))
    : linksOf(todo.description, NOTHING).filter((link) => !meant.includes(link));
  const kept = tend.links.filter((link) => links.includes(link) || !dropped.includes(link));
  const united = [...new Set([...kept, ...links.filter((link) => !before.links.includes(link))])];
  if (!same(united, tend.links)) merged.edits.links = united;

  const isCut = base && base.text.length > Math.max(LONG, text.length * 2) && base.text.startsWith(text);
  applyToTodo(
    context,
    name,
    todo,
    tend,
    isCut ? { edits: {}, conflicts: { ...merged.edits, ...merged.conflicts } } : merged,
  );
  if (!takesList) {
    const { headings = [] } = old;
    const isEdited = !isCut && !same(headings, written.headings ?? []);
    if (isEdited && todo.type === 'Workstream' && !todo.trashedAt) items.update(store, todo.id, { headings });
    return;
  }
  const whole = wholeLines(text, base?.text);
  takeRemainingWork(context, items.need(store, todo.id), {
    name,
    file: readLines(whole, about),
    base: linesOfFields(written),
    rivals: rivals.map((rival) => readLines(rival.text, rival.about)),
    isFirst: !base,
    cutElsewhere: () =>
      base
        ? cutFrom(
            store,
            [...changed.values()].filter((each) => each.name !== name),
          )
        : [],
    isCut: Boolean(isCut) || whole !== text,
  });
}

/** Takes a detail file in. `movedTo` is the todo of a row that had the id in the file's name, but could not keep it. */
export function takeDetailFile(
  context: Context,
  file: FolderFile,
  ancestry: Ancestry<DetailAbout>,
  changed: Map<string, FolderFile>,
  movedTo: string | undefined,
): void {
  const { store } = context;
  const { name, text, marks } = file;
  // The file goes with that row, unless its mark shows that it was made from Tend's own.
  const follows = movedTo !== undefined && (!ancestry.base || marks.length === 0);
  const named = detailId(name) ?? '';
  const id = ancestry.base ? presentIdFinder(store)(named, ancestry.base.about.description) : named;
  const todo = items.get(store, follows ? movedTo : id);
  if (!todo || (todo.trashedAt && marks.length === 0 && knownMarks(store, name).length === 0)) {
    if (!baseOf(store, name)) changed.delete(name);
    return;
  }
  takeDetail(context, file, todo, follows ? { base: undefined, rivals: [] } : ancestry, changed);
  setBase(store, name, { text, about: aboutOf(todo), marks });
}

/** A todo's file, or null when it needs none. A text that already says the same is left as its author wrote it. */
export function detailText(store: Store, todo: Item, existing: string): string | null {
  const found = readerOf(hasList(store, todo))(existing, todo);
  const wanted = {
    ...detailOf(todo),
    ...(hasList(store, todo)
      ? fieldsOfLines(listOf(store, todo).filter(isShownAsLine).map(lineOf))
      : todo.type === 'Workstream' && fieldsOfLines(linesOfFields(todo))),
    work: shownWork(todo),
  };
  const agrees = [found.links, linksOf(todo.description, found)].some((links) =>
    same({ ...found, links }, wanted),
  );
  return agrees && existing.trim() ? existing : writeDetail({ ...aboutOf(todo), ...wanted });
}
