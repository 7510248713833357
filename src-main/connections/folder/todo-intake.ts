import { DEFAULT_GUIDELINES } from '../../../src-shared/records/settings';
import type { Context } from '../../kernel/core/feature';
import type { Mark } from '../../formats/markdown/marks/version-marks';
import { commandOf } from '../../features/proposals/offer';
import { readSettings } from '../../kernel/records/settings';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { baseOf, setBase } from './bases';
import { applyToTodo, mergeFields, proposeConflicts } from './merge';
import { keepOwnCells } from './own-cells';
import { addRows } from './todo-add';
import { presentIdFinder } from './todo-descriptions';
import { hasRow } from './todo-ids';
import { matchRows } from './todo-match';
import { proposeRemovals, proposeRestoring } from './todo-presence';
import { fieldsOf, TODO_FILE, type Row, type TodoTable } from './todo-table';
import { withRows } from './todo-write';
import { noteUnreadRows } from './unread-rows';

/** TODO.md as it was found, and its `Ancestry`, read as tables. */
export interface TodoVersions {
  file: TodoTable;
  marks: Mark[];
  base: TodoTable | undefined;
  rivals: TodoTable[];
}

export interface TakenRows {
  /** The todo of each row that has one. */
  ids: Map<Row, string>;
  /** Asks about the todos whose rows have gone. */
  proposeRemovals?: () => void;
}

const readable = (table?: TodoTable) => table?.rows.filter(({ problem }) => !problem) ?? [];
const rowsById = (table?: TodoTable) => new Map(readable(table).map((row) => [row.id ?? '', row]));

/** The base's rows by id. An edited row is left out if its id now means another todo, and is then known by its words. */
function writtenRows(store: Store, { file, base }: TodoVersions): Map<string, Row> {
  const [written, presentId] = [rowsById(base), presentIdFinder(store)];
  const unedited = new Set(file.rows.map(({ text }) => text));
  for (const [id, { text, fields }] of written)
    if (!unedited.has(text) && presentId(id, fields.description) !== id) written.delete(id);
  return written;
}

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

export function takeTodoFile(context: Context, versions: TodoVersions): TakenRows {
  const { store } = context;
  const { file, marks, base } = versions;
  takeGuidelines(context, versions);
  const written = writtenRows(store, versions);
  const rivals = versions.rivals.map(rowsById);
  const isDoubtful = (id: string) => rivals.some((rival) => !rival.has(id));
  const rows = readable(file);
  const ids = matchRows(store, rows, written, {
    isDoubtful,
    mayBeRenumbered: marks.length === 0,
    mayBeReworded: !base && baseOf(store, TODO_FILE) !== undefined,
  });
  const matched = new Set(ids.values());
  const unmatched = rows.filter((row) => row.id && !ids.has(row));
  const matchedLines = new Set(unmatched.length > 0 ? [...ids.keys()].map(({ text }) => text) : []);
  const copies = new Set(unmatched.filter(({ text }) => matchedLines.has(text)));

  for (const [row, id] of [...ids]) {
    const before = written.get(id);
    if (before?.text === row.text) continue;
    const todo = items.get(store, id);
    if (!todo) {
      // Its creation was undone, but the row has been worked on since.
      ids.delete(row);
      continue;
    }
    const tend = fieldsOf(todo);
    const others = rivals.flatMap((rival) => rival.get(id)?.fields ?? []);
    const merged = mergeFields(before?.fields, row.fields, tend, others);
    applyToTodo(context, TODO_FILE, todo, tend, merged);
    if (!before && !hasRow(todo)) proposeRestoring(context, todo);
  }
  const added = rows.filter((row) => !ids.has(row) && !copies.has(row));
  addRows(context, added, ids);

  // A file that uses a recent todo's id for a new row was made before that todo was.
  const reused = new Set(added.map(({ id }) => id).filter((id) => id && isDoubtful(id)));
  const unread = new Set(file.rows.filter(({ problem }) => problem).map(({ id }) => id));
  const missing = [...written].filter(([id]) => !matched.has(id) && !unread.has(id));
  keepOwnCells(
    store,
    missing.map(([, row]) => row),
  );
  const gone = missing.flatMap(([id]) => (reused.has(id) ? [] : id));
  const askAboutGone = () =>
    proposeRemovals(context, gone.map((id) => items.get(store, id)).filter(hasRow), {
      of: written.size,
      isDoubtful,
    });
  noteUnreadRows(store, file.rows);

  // The base is saved with the new ids filled in, so that no row is added twice even if the file cannot be
  // written.
  const changes = new Map<Row, { id: string } | null>([...copies].map((row) => [row, null]));
  for (const [row, id] of ids) if (row.id !== id) changes.set(row, { id });
  // Whoever made the file does not know the new ids, so their next one must not be read as if they did.
  const unknown = [...ids]
    .filter(([row, id]) => row.id && row.id !== id)
    .map(([row]) => [row, null] as const);
  if (unknown.length > 0)
    setBase(store, TODO_FILE, { text: withRows(file, new Map([...changes, ...unknown])), marks });
  const isCut = base?.text.startsWith(file.text);
  setBase(store, TODO_FILE, { text: base && isCut ? base.text : withRows(file, changes), marks });
  return { ids, proposeRemovals: askAboutGone };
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
