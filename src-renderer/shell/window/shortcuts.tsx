import { PAGE_NAMES } from '../../../src-shared/pages';
import { useRead } from '../../api/queries';
import { ITEM_SHORTCUTS } from '../../components/items/shortcuts';
import { ask } from '../../ui/controls/dialogs';
import { ShortcutSheet, type Shortcut } from '../../ui/controls/shortcut-sheet';

const groupsWith = (hotkey: string): Record<string, Shortcut[]> => ({
  Anywhere: [
    ['Quick-add, in any app', hotkey],
    ['Search and commands', 'Mod+k', '/'],
    ['Add', 'n'],
    ['Sort out what is overdue', 'Shift+o'],
    ['Undo', 'Mod+z'],
    ['Redo', 'Mod+Shift+z'],
    ['Refresh from GitHub', 'Mod+r'],
  ],
  Rows: [
    ['Move', 'ArrowDown', 'ArrowUp', 'j', 'k'],
    ['Select several', 'Shift+ArrowDown'],
    ['Select all', 'Mod+a'],
    ['Open, close the details', 'Enter', 'Escape'],
    ['Every action', '.'],
  ],
  ...ITEM_SHORTCUTS,
  Approvals: [
    ['Include or leave out', 'Space'],
    ['Approve one', 'a'],
    ['Decline one', 'Backspace'],
    ['Approve the batch', 'Mod+Enter'],
  ],
  Workstreams: [
    ['Add a heading', 'h'],
    ['Reorder', 'Alt+ArrowUp'],
    ['Its own details', 'i'],
  ],
  Lists: [
    ['Check', 'Space'],
    ['Move to another list', 'm'],
    ['Reorder', 'Alt+ArrowUp'],
  ],
  'Go to': PAGE_NAMES.map(({ title, keys }) => [title, keys]),
});

function Shortcuts() {
  const hotkey = useRead('settings.get', {}).data?.hotkey ?? '';
  return <ShortcutSheet groups={groupsWith(hotkey)} />;
}

export const showShortcuts = () => ask(() => <Shortcuts />);
