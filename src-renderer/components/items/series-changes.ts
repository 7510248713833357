// The parts of the item actions that are particular to repeats.
import { plural } from '../../../src-shared/text';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed, openItemsIn } from '../../../src-shared/rules/views/item';
import { act } from '../../ui/act';
import { askSkipOrEnd } from './skip-or-end';
import { idsOf, named, when } from './subjects';

/** A sentence to add when workstreams are closed, about the items that they leave open. */
function leftOpenText(items: ItemView[]): string {
  const alsoChosen = items.filter(
    (item) => !isClosed(item) && items.some(({ id }) => id === item.workstream?.id),
  );
  const open = items.reduce((sum, item) => sum + openItemsIn(item), 0) - alsoChosen.length;
  return open > 0 ? `. ${plural(open, 'item')} ${open === 1 ? 'stays' : 'stay'} open` : '';
}

/** Says what was done, and for a single repeat what comes next. */
export function movedOnText(verb: string, items: ItemView[]): string {
  const [item] = items;
  const said = `${verb} ${named(items)}`;
  if (items.length > 1 || !item || !item.repeat) return said + leftOpenText(items);
  const due = item.due;
  return !isClosed(item) && due ? `${said}. Next: ${when(due)}` : `${said}. That was the last one`;
}

export const skip = (items: ItemView[]) =>
  act('items.skip', { ids: idsOf(items) }, (skipped) => movedOnText('Skipped', skipped));

/** The changes that would end a series. */
const ENDINGS = {
  dismiss: {
    verb: 'Dismissed',
    run: (ids: string[], said: string) => act('items.dismiss', { ids }, said),
  },
  'clear-date': {
    verb: 'Cleared the date of',
    run: (ids: string[], said: string) => act('items.reschedule', { ids, due: null }, said),
  },
};

/**
 * Runs a change that would end the series of any repeats among the items, once the user has chosen that. If
 * they choose Skip, the repeats are skipped and only the other items are changed, all in one step of undo.
 */
export async function unlessSkipping(items: ItemView[], ending: keyof typeof ENDINGS) {
  const { verb, run } = ENDINGS[ending];
  const ids = idsOf(items);
  const repeats = items.filter((item) => item.repeat);
  if (repeats.length === 0)
    return run(ids, `${verb} ${named(items)}${ending === 'dismiss' ? leftOpenText(items) : ''}`);
  const subject = repeats.length === 1 ? named(repeats) : plural(repeats.length, 'repeat');
  const choice = await askSkipOrEnd(subject);
  if (choice === 'end') return run(ids, `${verb} ${named(items)} and ended the series`);
  if (choice !== 'skip') return;
  const others = items.filter((item) => !item.repeat);
  if (others.length === 0) return skip(repeats);
  return act('items.skip', { ids, others: ending }, `Skipped ${subject}. ${verb} ${named(others)}`);
}
