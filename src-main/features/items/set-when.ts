import { AppError } from '../../../src-shared/errors';
import { readWhenWords } from '../../../src-shared/language/when-words';
import type { Item } from '../../../src-shared/records';
import { isParked } from '../../../src-shared/rules/wait';
import { titleWaits } from '../../../src-shared/rules/waiting';
import { deadlineForPlan, fieldsForWhen, type When } from '../../../src-shared/rules/when';
import { foldLetters } from '../../../src-shared/text/fold';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { updateItem } from './edit';

/** Nobody is there to choose among near matches, so only a whole title names an item. */
export function whenFromWords({ now, run }: Context, words: string, locale: string): When {
  const { when, name = '' } = readWhenWords(words, now, locale);
  const [named, other] = run('items.search', { text: name }).filter(
    ({ kind, closed, title }) => kind !== 'list-item' && !closed && foldLetters(title) === foldLetters(name),
  );
  if (named && other)
    throw new AppError('bad-input', `Both ${named.id} and ${other.id} are called “${name}”. Give an id.`);
  if (named) return { wait: { event: 'done', on: named.id } };
  if (when !== undefined) return when;
  throw new AppError(
    'bad-input',
    `“${words}” does not say when. Try “friday”, “someday”, “after TODO-7”, “waiting on Legal” or “none”.`,
  );
}

export function setWhen(context: Context, item: Item, when: When, moveDeadline: boolean): void {
  const { id } = item;
  if (item.done) throw new AppError('conflict', `${id} is done. Reopen it first.`);
  // What ended an earlier wait, be it a reply by mail or an event, must not count for the new one.
  if (when && !('planned' in when))
    items.update(context.store, id, { reply: null, ...(!isParked(item) && { wait: null, waitState: null }) });
  // The title is the user's to change, so its words stay and only stop counting.
  if (titleWaits(item) && !(when && 'blocked' in when))
    items.update(context.store, id, { titleWaitEnded: true });
  const fields = fieldsForWhen(when, item);
  updateItem(context, { id, ...fields, ...(moveDeadline && deadlineForPlan(fields.planned, item)) });
}
