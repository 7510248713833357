import type { Shortcut } from '../../ui/controls/shortcut-sheet';
import { ITEM_ACTIONS } from './actions';

/** The keys of Today's rows, which are the same in the window and the popover. */
export const ITEM_SHORTCUTS: Record<string, Shortcut[]> = {
  'Todos and reminders': [
    ...Object.values(ITEM_ACTIONS).map(({ label, keys }): Shortcut => [label, keys[0] ?? '']),
    ['Set P0 to P5', '0 … 5'],
    ['Add a field, in the details', '+'],
    ['Reorder Today', 'Alt+ArrowUp'],
  ],
  'Suggestions in Today': [
    ['Accept', 'a'],
    ['Skip', 'Backspace'],
  ],
};
