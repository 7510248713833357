import { DEFAULT_GUIDELINES } from '../../../src-shared/records/settings';
import type { Context } from '../../kernel/core/feature';
import { isUnmarked, type Marks } from '../../formats/markdown/marks/version-marks';
import { commandOf } from '../../features/proposals/offer';
import { readSettings } from '../../kernel/records/settings';
import { items } from '../../kernel/records/items';
import { setBase } from './bases';
import { withdrawRemovals } from './elsewhere';
import { applyToTodo, mergeFields, proposeConflicts } from './merge';
import { keepOwnCells } from './own-cells';
import { giveWayIfRepeated } from './repeated-conflicts';
import { addRows } from './todo-add';
import { hasRow } from './todo-ids';
import { findCopies, matchRows } from './todo-match';
import { proposeRemovals, proposeRestoring } from './todo-presence';
import { agreedKeys, followRenumbering } from './todo-renumber';
import { fieldsOf, TODO_FILE, type Row, type TodoTable } from './todo-table';
import { withRows } from './todo-write';
import { noteUnreadRows } from './unread-rows';

/** TODO.md as it was found, and its `Ancestry`, read as tables. */
export interface TodoVersions {
  file: TodoTable;
  marks: Marks;
  base: TodoTable | undefined;
  rivals: TodoTable[];
  fromElsewhere: boolean;
  keptBothSides: boolean;
}

export interface TakenRows {
  /** The todo of each row that has one. */
  ids: Map<Row, string>;
  /** The new ids of the todos that were renumbered in the store, by their old ones. */
  moves: Map<string, string>;
  /** Asks about the todos whose rows have gone. */
  proposeRemovals?: () => void;
}

const readable = (table?: TodoTable) => table?.rows.filter(({ problem }) => !problem) ?? [];
const rowsById = (table?: TodoTable) => new Map(readable(table).map((row) => [row.id ?? '', row]));

function takeGuidelines(context: Context, { file, base, rivals }: TodoVersions): void {
  if (file.guidelines === '' || base?.text.startsWith(file.text)) return;
  const tend = { guidelines: readSettings(context.store).guidelines.trim() };
  const before = { guidelines: base?.guidelines ?? DEFAULT_GUIDELINES.trim() };
  const { edits, conflicts } = mergeFields(before, { guidelines: file.guidelines }, tend, rivals);
  if (edits.guidelines)
    context.store.because(`Edited in ${TODO_FILE}`, () => context.run('settings.update', edits));
  const command = (fields: typeof edits) => commandOf('settings.update', fields);
  proposeConflicts(
    context,
    { id: 'settings', title: 'Priority guidelines', file: TODO_FILE, tend, command },
    conflicts,
  );
}

/** A merge has left two different rows for one todo. */
function takeBothRows(context: Context, id: string, rows: Row[]): void {
  for (const row of rows) {
    const todo = items.get(context.store, id);
    if (!todo) return;
    const tend = fieldsOf(todo);
    const merged = mergeFields(undefined, row.fields, tend);
    giveWayIfRepeated(context, id, tend, merged);
    applyToTodo(context, TODO_FILE, todo, tend, merged);
  }
}

export function takeTodoFile(context: Context, versions: TodoVersions): TakenRows {
  const { store } = context;
  const { file, marks, base, fromElsewhere } = versions;
  takeGuidelines(context, versions);
  const written = rowsById(base);
  const rivals = versions.rivals.map(rowsById);
  const isDoubtful = (id: string) => rivals.some((rival) => !rival.has(id));
  const rows = readable(file);
  const mayBeRenumbered = fromElsewhere || isUnmarked(marks);
  const ids = matchRows(store, rows, written, { isDoubtful, mayBeRenumbered, fromElsewhere });
  const isMerged =
    versions.keptBothSides || (fromElsewhere && new Set(rows.map(({ id }) => id)).size < rows.length);
  const isSettled = (id: string) =>
    written.has(id) && !isDoubtful(id) && rows.filter((row) => row.id === id).length < 2;
  const copies = findCopies(store, rows, ids, isMerged ? isSettled : undefined);
  const agreed = fromElsewhere ? agreedKeys(rows, copies) : undefined;
  const moves = agreed ? followRenumbering(context, agreed, ids) : new Map<string, string>();
  const idNow = (id: string) => moves.get(id) ?? id;
  const matched = new Set(ids.values());

  const repeated = new Set(copies.values());
  const back = new Set<string>();
  for (const [row, oldId] of [...ids]) {
    const [id, before] = [idNow(oldId), written.get(oldId)];
    ids.set(row, id);
    if (before?.text === row.text) continue;
    const todo = items.get(store, id);
    if (!todo) {
      // Its creation was undone, but the row has been worked on since.
      ids.delete(row);
      continue;
    }
    const tend = fieldsOf(todo);
    const others = rivals.flatMap((rival) => rival.get(oldId)?.fields ?? []);
    const merged = mergeFields(before?.fields, row.fields, tend, others);
    // What two computers last heard from GitHub may differ, which is nothing to ask the user about.
    if (fromElsewhere && todo.observed) delete merged.conflicts.status;
    if (fromElsewhere && todo.observed && todo.adjustment) delete merged.conflicts.priority;
    if (repeated.has(row)) giveWayIfRepeated(context, id, tend, merged);
    applyToTodo(context, TODO_FILE, todo, tend, merged);
    if (before) continue;
    if (hasRow(todo)) back.add(id);
    else proposeRestoring(context, todo, fromElsewhere);
  }
  for (const [copy, original] of copies)
    if (copy.text !== original.text) takeBothRows(context, ids.get(original) ?? '', [original, copy]);
  const added = rows.filter((row) => !ids.has(row) && !copies.has(row));
  addRows(context, added, ids, agreed);

  // A file that uses a recent todo's id for a new row was made before that todo was.
  const reused = new Set(added.map(({ id }) => id).filter((id) => id && isDoubtful(id) && !fromElsewhere));
  const unread = new Set(file.rows.filter(({ problem }) => problem).map(({ id }) => id));
  const missing = [...written].filter(([id]) => !matched.has(id) && !unread.has(id));
  keepOwnCells(
    store,
    missing.map(([id, row]) => ({ ...row, id: idNow(id) })),
  );
  const gone = [
    ...missing.flatMap(([id]) => (reused.has(id) ? [] : idNow(id))),
    ...withdrawRemovals(context, back),
  ];
  const askAboutGone = () =>
    proposeRemovals(context, gone.map((id) => items.get(store, id)).filter(hasRow), {
      of: written.size,
      fromElsewhere,
      isDoubtful,
    });
  noteUnreadRows(store, file.rows);

  // The base is saved with the new ids filled in, so that no row is added twice even if the file cannot be
  // written.
  const changes = new Map<Row, { id: string } | null>([...copies.keys()].map((row) => [row, null]));
  for (const [row, id] of ids) if (row.id !== id) changes.set(row, { id });
  // Whoever made the file does not know the new ids, so their next one must not be read as if they did.
  const unknown = [...ids]
    .filter(([row, id]) => row.id && row.id !== id)
    .map(([row]) => [row, null] as const);
  if (unknown.length > 0)
    setBase(store, TODO_FILE, { text: withRows(file, new Map([...changes, ...unknown])), marks });
  const isCut = base?.text.startsWith(file.text) && !fromElsewhere;
  setBase(store, TODO_FILE, { text: base && isCut ? base.text : withRows(file, changes), marks });
  return { ids, moves, proposeRemovals: askAboutGone };
}

/** A cell that cannot be read is about to be overwritten, so its text goes to the notes, as in an import. */
export function keepUnreadCells({ store }: Context, ids: Map<Row, string>): void {
  for (const [{ unread }, id] of ids) {
    const notes = unread.length > 0 ? items.get(store, id)?.notes : undefined;
    if (notes === undefined) continue;
    const lines = unread.filter((line) => !notes.includes(line)).map((line) => `- ${line}`);
    store.because(`A cell of ${TODO_FILE} could not be read`, () =>
      items.update(store, id, { notes: [notes, lines.join('\n')].filter(Boolean).join('\n\n') }),
    );
  }
}
