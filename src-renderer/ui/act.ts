import type { CommandName, Input, Output } from '../../src-shared/contract';
import { messageOf } from '../../src-shared/errors';
import { plural, shorten } from '../../src-shared/text';
import type { HistoryEntry } from '../../src-shared/rules/views';
import { call, desktop } from '../api/bridge';
import { signal } from '../api/signal';
import { clearErrorToast, showToast, toastsOwnUndo, type ToastAction } from './toast';

export function showError(error: unknown): undefined {
  showToast({ text: messageOf(error), error: true });
}

/** Runs a change and shows its error, or else `said` with an Undo. Undefined means that it failed. */
export async function act<Name extends CommandName>(
  name: Name,
  input: Input<Name>,
  successText?: string | ((result: Output<Name>) => string),
): Promise<Output<Name> | undefined> {
  try {
    // Both are sent at once, and answered in this order.
    const [before, result] = await Promise.all([
      successText ? call('history.next', {}) : null,
      call(name, input),
    ]);
    clearErrorToast();
    if (successText)
      showUndoable(typeof successText === 'string' ? successText : successText(result), [], before);
    return result;
  } catch (error) {
    return showError(error);
  }
}

export const quote = (title: string): string => `“${shorten(title, 48)}”`;

export function describeEntry({ action, subjects: [first], named: count, approved }: HistoryEntry): string {
  if (action === 'Approved' && (approved > 1 || count > 1)) return `Approved ${plural(approved, 'proposal')}`;
  if (!first) return action;
  // An action such as “Created the list” names one record, whatever else it changed.
  if (count > 1 && action.endsWith(' the list')) return `${action} ${quote(first.title)}`;
  if (count > 1 && action.endsWith(' the proposal for'))
    return `${action.replace(' the proposal for', '')} ${plural(count, 'proposal')}`;
  return `${action} ${count === 1 ? quote(first.title) : plural(count, first.id.startsWith('PROP-') ? 'proposal' : 'item')}`;
}

/**
 * The button undoes the change just made, even if others follow while it shows. There is none if the latest entry
 * is still the one from `before`, because nothing needed changing.
 */
export function showUndoable(text: string, others: ToastAction[] = [], before: number | null = null): void {
  call('history.next', {}).then((entry) => {
    showToast({
      text,
      actions:
        entry === null || entry === before
          ? others
          : [...others, { label: 'Undo', run: () => void undo(entry) }],
    });
  }, showError);
}

/** The latest Undo, from the moment that it is asked for. It resolves to the ids of what it has changed. */
export const latestUndo = signal<Promise<string[]> | null>(null);

export async function undo(entry?: number, { movesCursor = true } = {}): Promise<void> {
  const own = entry === undefined && toastsOwnUndo();
  if (own) return own();
  const undoing = act('history.undo', { entry });
  if (movesCursor) latestUndo.set(undoing.then((undone) => undone?.subjects.map(({ id }) => id) ?? []));
  const undone = await undoing;
  if (undone)
    showToast({
      text: `${undone.direction === 'undo' ? 'Redone' : 'Undone'}: ${describeEntry(undone)}`,
      actions: undone.direction === 'undo' ? [] : [{ label: 'Redo', run: () => void redo() }],
    });
}

export async function redo(): Promise<void> {
  await act('history.redo', {}, (entry) => `Redone: ${describeEntry(entry)}`);
}

export function openLink(url: string): void {
  desktop('openLink', url).catch(showError);
}

export function copy(text: string, what: string): void {
  desktop('copy', text).then(() => showToast({ text: `Copied ${what}` }), showError);
}
