import { isDeepStrictEqual as same } from 'node:util';
import type { Input } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import type { Proposal } from '../../../src-shared/records/proposals';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Context } from '../../kernel/core/feature';
import { uidOf } from '../../kernel/store/references';
import { digest } from '../../platform/digest';
import { commandOf, offer } from '../../features/proposals/offer';

export interface Merged<T> {
  /** Changed in the file alone. */
  edits: Partial<T>;
  /** The file's values of the fields that changed on both sides. */
  conflicts: Partial<T>;
}

const isEmpty = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

/**
 * Merges three ways. A field that is undefined in `file` is ignored, and so is an empty one that has no base.
 * A value that one of the `rivals` has may never have been edited, so it counts as a conflict.
 */
export function mergeFields<T extends object>(
  base: Partial<T> | undefined,
  file: Partial<T>,
  tend: T,
  rivals: Partial<T>[] = [],
): Merged<T> {
  const merged: Merged<T> = { edits: {}, conflicts: {} };
  for (const field of Object.keys(file) as (keyof T)[]) {
    const value = file[field];
    if (value === undefined || same(value, tend[field])) continue;
    const before = base?.[field];
    if (before === undefined ? isEmpty(value) : same(value, before)) continue;
    const isEdit = same(before, tend[field]) && !rivals.some((rival) => same(rival[field], value));
    merged[isEdit ? 'edits' : 'conflicts'][field] = value;
  }
  return merged;
}

export const isMassRemoval = (removed: number, of: number): boolean =>
  removed >= 10 || (removed >= 3 && removed > of / 2);

/** Whether a text is the start of its base and stops inside a line, as a half-saved file does. */
export const isHalfSaved = (text: string, base = ''): boolean =>
  base.startsWith(text) && !text.endsWith('\n') && (base[text.length] ?? '\n') !== '\n';

/** Leaves out the last line of a half-saved file, which would read as an edit. */
export const wholeLines = (text: string, base?: string): string =>
  isHalfSaved(text, base) ? text.slice(0, text.lastIndexOf('\n') + 1) : text;

export function plainText(value: unknown): string {
  if (typeof value === 'string') return value;
  return value && typeof value === 'object'
    ? Object.values(value).map(plainText).filter(Boolean).join(', ')
    : '';
}

const quote = (value: unknown): string =>
  isEmpty(value) ? 'nothing' : `“${shorten(oneLine(plainText(value)), 200)}”`;

const FIELD_NAMES: Record<string, string> = { done: 'Done date', due: 'due date' };

interface Subject<T> {
  id: string;
  title: string;
  /** The file's name. */
  file: string;
  tend: T;
  /** The command that would set these fields. */
  command: (fields: Partial<T>) => Proposal['command'];
}

export const conflictKey = (uid: string, field: string, value: unknown): string =>
  `file:${uid}:${field}:${digest(value)}`;

/** The file is about to get Tend's value, so only the proposal holds the file's. See `keepWithdrawnValues`. */
export function proposeConflicts<T extends object>(
  context: Context,
  subject: Subject<T>,
  conflicts: Partial<T>,
): void {
  const { id, title, file, tend, command } = subject;
  for (const [field, value] of Object.entries(conflicts)) {
    const name = FIELD_NAMES[field] ?? field.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);
    offer(context, {
      source: 'file',
      key: conflictKey(uidOf(context.store, id), field, value),
      fingerprint: context.now.instant,
      title,
      why: `For the ${name}, ${file} has ${quote(value)} and Tend has ${quote(tend[field as keyof T])}. Approve to take the file’s.`,
      verb: 'change',
      pinned: true,
      command: command({ [field]: value } as Partial<T>),
    });
  }
}

type TodoFields = Input<'folder.accept'>['fields'];

export function applyToTodo<T extends TodoFields>(
  context: Context,
  file: string,
  todo: Item,
  tend: T,
  merged: Merged<T>,
): void {
  const { id, trashedAt } = todo;
  const asked = trashedAt ? { ...merged.edits, ...merged.conflicts } : merged.conflicts;
  if (!trashedAt && Object.keys(merged.edits).length > 0)
    context.store.because(`Edited in ${file}`, () => context.run('items.update', { id, ...merged.edits }));
  const title = `${id}${trashedAt ? ' (in Trash)' : ''}: ${todo.description}`;
  const command = (fields: TodoFields) => commandOf('folder.accept', { id, fields });
  proposeConflicts(
    context,
    { id, title, file, tend: trashedAt ? tend : { ...tend, ...merged.edits }, command },
    asked,
  );
}

/** Runs part of a write. If its input is refused, that part alone is rolled back and the cause returned. */
export function tryInSavepoint({ store }: Context, work: () => void): string | null {
  const { id } = store.entry;
  try {
    store.db.transaction(work)();
    return null;
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    store.entry.id = id;
    return error.message;
  }
}
