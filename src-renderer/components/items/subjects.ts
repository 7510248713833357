// How an action refers to its items and dates, in commands and in toasts.
import { plural } from '../../../src-shared/text';
import type { ItemView } from '../../../src-shared/rules/views';
import { currentMoment } from '../../api/queries';
import { quote } from '../../ui/act';
import { relativeDue } from '../../../src-shared/time/date-words';

export const idsOf = (items: ItemView[]) => items.map(({ id }) => id);

export const named = (items: ItemView[]) =>
  items.length === 1 && items[0] ? quote(items[0].title) : plural(items.length, 'item');

export const when = (due: string) => relativeDue(due, currentMoment().today);
