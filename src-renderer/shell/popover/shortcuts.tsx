import { ITEM_SHORTCUTS } from '../../components/items/shortcuts';
import { ask } from '../../ui/controls/dialogs';
import { ShortcutSheet, type Shortcut } from '../../ui/controls/shortcut-sheet';

const GROUPS: Record<string, Shortcut[]> = {
  Here: [
    ['Move', 'ArrowDown', 'ArrowUp'],
    ['Open the link, or the details', 'Enter'],
    ['Open the details', 'Shift+Enter'],
    ['Every action', '.'],
    ['Add', 'n'],
    ['Sort out what is overdue', 'Shift+o'],
    ['Undo', 'Mod+z'],
    ['Redo', 'Mod+Shift+z'],
    ['Refresh from GitHub', 'Mod+r'],
    ['Open Tend', 'Mod+o'],
    ['Close', 'Escape'],
  ],
  ...ITEM_SHORTCUTS,
};

export const showShortcuts = () => ask(() => <ShortcutSheet groups={GROUPS} />);
