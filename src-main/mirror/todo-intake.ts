import type { Todo } from '../../src-shared/records';
import type { Unsaved } from '../../src-shared/records/schema';
import { DEFAULT_GUIDELINES } from '../../src-shared/records/settings';
import { isBlocked } from '../../src-shared/todos/blocked';
import { defaultPriority, guidelineKind } from '../../src-shared/todos/guidelines';
import type { Context } from '../core/feature';
import { digest } from '../platform/digest';
import { commandOf, offer } from '../proposals/offer';
import { readSettings } from '../records/settings';
import { blankTodo, todos } from '../records/todos';
import { highestKey, spentKeys } from '../store/ids';
import { linksOf } from '../transfer/formats/todo-md';
import { setBase } from './bases';
import { applyToTodo, isMassRemoval, isHalfSaved, mergeFields, proposeConflicts } from './merge';
import { matchRows } from './todo-match';
import { fieldsOf, TODO_FILE, type Row, type TodoTable } from './todo-table';
import { withRows } from './todo-write';

/** A row with a higher id is renumbered, or too few ids would be left for later todos. */
const HIGHEST_KEPT = 999_999_999;

const FROM_FILE = { source: 'file', verb: 'remove' } as const;

/** Leaves out the last line of a half-saved file, which would read as an edit. */
export const wholeLines = (text: string, base?: string): string =>
  isHalfSaved(text, base) ? text.slice(0, text.lastIndexOf('\n') + 1) : text;

function takeGuidelines(context: Context, file: TodoTable, base: TodoTable | undefined): void {
  if (file.guidelines === '' || base?.text.startsWith(file.text)) return;
  const tend = { guidelines: readSettings(context.store).guidelines.trim() };
  const before = { guidelines: base?.guidelines ?? DEFAULT_GUIDELINES.trim() };
  const { edits, conflicts } = mergeFields(before, { guidelines: file.guidelines }, tend);
  if (edits.guidelines)
    context.store.because(`Edited in ${TODO_FILE}`, () => context.run('settings.update', edits));
  const command = (fields: typeof edits) => commandOf('settings.update', fields);
  proposeConflicts(
    context,
    { id: 'settings', title: 'Priority guidelines', file: TODO_FILE, tend, command },
    conflicts,
  );
}

function addRows({ store, now }: Context, rows: Row[], ids: Map<Row, string>): void {
  if (rows.length === 0) return;
  const taken = spentKeys(store, todos.name, 'import.run');
  let highest = highestKey(store, todos.name);
  const keys = rows.map(({ id }) => {
    const wanted = Number(todos.keyOf(id ?? ''));
    if (wanted < 1 || wanted > HIGHEST_KEPT || taken.has(wanted)) return null;
    taken.add(wanted);
    highest = Math.max(highest, wanted);
    return wanted;
  });
  const { guidelines } = readSettings(store);
  const blank = blankTodo(now.instant);
  const added = rows.map((row, at): Unsaved<Todo> => {
    const id = todos.idOf(keys[at] ?? ++highest);
    ids.set(row, id);
    const {
      description = '',
      type = blank.type,
      status = '',
      priority,
      due = null,
      done = null,
    } = row.fields;
    return {
      ...blank,
      ...{ id, description, type, status, due, done },
      ownPriority: priority ?? defaultPriority(guidelines, guidelineKind(type, status)),
      adjustment: !priority && isBlocked(status) ? { priority: 'P5', reason: 'blocked' } : null,
      links: linksOf(description, blank),
    };
  });
  store.because(`Added in ${TODO_FILE}`, () => todos.insertMany(store, added));
}

function proposeRemovals(context: Context, gone: Todo[], of: number): void {
  const fingerprint = context.now.instant;
  const remove = (ids: string[]) => commandOf('items.remove', { ids });
  if (isMassRemoval(gone.length, of)) {
    const ids = gone.map(({ id }) => id);
    const named = ids.slice(0, 10).join(', ') + (ids.length > 10 ? ' and more' : '');
    const why = `The rows of ${named} vanished from ${TODO_FILE} at once. The file may have been cut short.`;
    const title = `Remove ${ids.length} todos`;
    offer(context, {
      ...FROM_FILE,
      key: `file:rows:${digest(ids)}`,
      fingerprint,
      title,
      why,
      pinned: true,
      command: remove(ids),
    });
    return;
  }
  for (const { id, description: title } of gone) {
    const why = `Its row was removed from ${TODO_FILE}.`;
    offer(context, {
      ...FROM_FILE,
      key: `file:${id}:row`,
      fingerprint,
      target: id,
      title,
      why,
      command: remove([id]),
    });
  }
}

/** Takes in TODO.md. Returns the todo of each row that has one. */
export function takeTodoFile(
  context: Context,
  file: TodoTable,
  base: TodoTable | undefined,
): Map<Row, string> {
  const { store } = context;
  takeGuidelines(context, file, base);
  const readable = (table?: TodoTable) => table?.rows.filter(({ problem }) => !problem) ?? [];
  const written = new Map(readable(base).map((row) => [row.id ?? '', row]));
  const rows = readable(file);
  const ids = matchRows(store, rows, written);
  const matchedLines = new Set([...ids.keys()].filter(({ id }) => id).map(({ text }) => text));
  const copies = new Set(rows.filter((row) => !ids.has(row) && matchedLines.has(row.text)));

  for (const [row, id] of ids) {
    const before = written.get(id);
    if (before?.text === row.text) continue;
    const todo = todos.get(store, id);
    if (!todo) {
      // Its creation was undone, but the row has been worked on since.
      ids.delete(row);
      continue;
    }
    const tend = fieldsOf(todo);
    applyToTodo(context, TODO_FILE, todo, tend, mergeFields(before?.fields, row.fields, tend));
    if (!todo.trashedAt || before) continue;
    offer(context, {
      source: 'file',
      verb: 'change',
      key: `file:${id}:row`,
      fingerprint: context.now.instant,
      target: id,
      title: todo.description,
      why: `It is in Trash, but ${TODO_FILE} has a row for it. Approve to restore it.`,
      command: commandOf('items.restore', { ids: [id] }),
    });
  }
  addRows(
    context,
    rows.filter((row) => !ids.has(row) && !copies.has(row)),
    ids,
  );

  const present = new Set([
    ...ids.values(),
    ...file.rows.filter(({ problem }) => problem).map(({ id }) => id),
  ]);
  const gone = [...written.keys()].flatMap((id) => (present.has(id) ? [] : (todos.get(store, id) ?? [])));
  proposeRemovals(
    context,
    gone.filter(({ trashedAt }) => !trashedAt),
    written.size,
  );

  // The base is saved with the new ids filled in, so that no row is added twice even if the file cannot be
  // written.
  const changes = new Map<Row, { id: string } | null>([...copies].map((row) => [row, null]));
  for (const [row, id] of ids) if (row.id !== id) changes.set(row, { id });
  setBase(store, TODO_FILE, base?.text.startsWith(file.text) ? base.text : withRows(file, changes));
  return ids;
}

/** A cell that cannot be read is about to be overwritten, so its text goes to the notes, as in an import. */
export function keepUnreadCells({ store }: Context, ids: Map<Row, string>): void {
  for (const [{ unread }, id] of ids) {
    const notes = unread.length > 0 ? todos.get(store, id)?.notes : undefined;
    if (notes === undefined) continue;
    const lines = unread.filter((line) => !notes.includes(line)).map((line) => `- ${line}`);
    store.because(`A cell of ${TODO_FILE} could not be read`, () =>
      todos.update(store, id, { notes: [notes, lines.join('\n')].filter(Boolean).join('\n\n') }),
    );
  }
}
