import { AppError } from '../../../src-shared/errors';
import type { ListItemView } from '../../../src-shared/records/lists';
import type { TaskContext } from '../../kernel/core/feature';

export function whichOne(found: ListItemView[]): AppError {
  const choices = found.slice(0, 10).map((each) => `${each.id} “${each.text}” in ${each.list}`);
  return new AppError('needs-answer', `Which one? ${choices.join('; ')}.`);
}

/** Checks or unchecks the one item that a text names. With several it asks, and changes nothing. */
export async function checkByText(
  { core, actor }: TaskContext,
  { text, list, done }: { text: string; list?: string; done: boolean },
): Promise<ListItemView> {
  const found = core.query('lists.find', { text, list, done: !done }, actor);
  const [item, another] = found;
  if (!item) throw new AppError('not-found', `No ${done ? 'open' : 'checked'} list item matches “${text}”.`);
  if (another) throw whichOne(found);
  const [changed] = await core.call(done ? 'lists.check' : 'lists.uncheck', { ids: [item.id] }, actor);
  return changed as ListItemView;
}
