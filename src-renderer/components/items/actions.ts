import { BellOff, CircleCheck, RotateCcw, Trash2 } from 'lucide-react';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed, isInTrash } from '../../../src-shared/rules/views/item';
import { act } from '../../ui/act';
import { tickNow } from '../../ui/list/ticking';
import { confirmAndRemove } from './remove';
import { movedOnText, unlessSkipping } from './series-changes';
import { idsOf, named } from './subjects';
import { isOpen, type ItemAction } from './action';
import { ORGANISING_ACTIONS } from './organising-actions';
import { TIMING_ACTIONS } from './timing-actions';
import { WORKING_ACTIONS } from './working-actions';

/** Everything that can be done to todos and reminders. Keys, buttons and menus all come from here. */
export const ITEM_ACTIONS = {
  complete: {
    label: 'Complete',
    icon: CircleCheck,
    keys: ['Space', 'c'],
    applies: isOpen,
    run: (items) =>
      tickNow(items, (open) =>
        act('items.complete', { ids: idsOf(open) }, (completed) => movedOnText('Completed', completed)),
      ),
  },
  reopen: {
    label: 'Reopen',
    icon: RotateCcw,
    keys: ['Space', 'c'],
    applies: (item) => isClosed(item) && !isInTrash(item),
    run: (items) => act('items.reopen', { ids: idsOf(items) }, `Reopened ${named(items)}`),
  },
  restore: {
    label: 'Restore',
    icon: RotateCcw,
    keys: ['r'],
    applies: isInTrash,
    run: (items) => act('items.restore', { ids: idsOf(items) }, `Restored ${named(items)}`),
  },
  ...TIMING_ACTIONS,
  ...ORGANISING_ACTIONS,
  ...WORKING_ACTIONS,
  dismiss: {
    label: 'Dismiss',
    synonyms: 'drop cancel',
    icon: BellOff,
    keys: ['x'],
    applies: isOpen,
    run: (items) => unlessSkipping(items, 'dismiss'),
  },
  remove: {
    label: 'Remove',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    applies: (item) => !isInTrash(item),
    run: confirmAndRemove,
  },
} satisfies Record<string, ItemAction>;

function suiting(items: ItemView[]): ItemAction[] {
  return Object.values<ItemAction>(ITEM_ACTIONS).filter(
    ({ single, partial, applies }) =>
      items.length > 0 &&
      !(single && items.length > 1) &&
      (partial ? items.some(applies) : items.every(applies)),
  );
}

/** The actions that menus offer for these items. */
export const actionsFor = (items: ItemView[]) => suiting(items).filter(({ keyOnly }) => !keyOnly);

/** Those, and the ones that have only a key. Of the actions that suit and share a key, the first has it. */
export const actionsWithKeysFor = (items: ItemView[]) =>
  suiting(items).filter(
    (action, _, all) => !action.keyOnly || all.find(({ keys }) => keys[0] === action.keys[0]) === action,
  );
