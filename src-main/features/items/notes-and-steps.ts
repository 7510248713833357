// Small edits that read and write in one transaction, so that they cannot overwrite another edit.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { needItem } from './find';

export function appendNote(context: Context, { id, text }: CheckedInput<'items.appendNote'>): ItemView {
  if (text.trim() === '') throw new AppError('bad-input', 'The note is empty.');
  const item = needItem(context, id);
  const after = (notes: string) => (notes.trim() ? `${notes.trimEnd()}\n\n${text}` : text);
  return context.run('items.update', { id: item.id, notes: after(item.notes) });
}

/** The place of the one step that has this number, this whole title, or else these words in its title. */
function findStep({ id, checklist }: ItemView, given: string): number {
  const words = given.toLowerCase();
  const steps = checklist.map(({ title }, at) => ({ at, title, lower: title.toLowerCase() }));
  const whole = steps.filter(({ lower }) => lower === words);
  const byWords = whole.length > 0 ? whole : steps.filter(({ lower }) => lower.includes(words));
  const [only, ...others] = /^\d+$/.test(given)
    ? steps.filter(({ at }) => at + 1 === Number(given))
    : byWords;
  if (!only) throw new AppError('not-found', `${id} has no step “${given}”.`);
  if (others.length === 0) return only.at;
  const names = [only, ...others].map(({ at, title }) => `${at + 1} “${title}”`);
  throw new AppError('needs-answer', `Which step? ${names.join('; ')}.`);
}

export function tickStep(context: Context, { id, step, done }: CheckedInput<'items.tickStep'>): ItemView {
  const item = needItem(context, id);
  const place = findStep(item, step);
  const checklist = item.checklist.map((each, at) => (at === place ? { ...each, done } : each));
  return context.run('items.update', { id: item.id, checklist });
}
