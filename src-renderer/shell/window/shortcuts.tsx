import { PAGE_NAMES } from '../../../src-shared/pages';
import { useRead } from '../../api/queries';
import { ITEM_ACTIONS } from '../../components/items/actions';
import { ask, Sheet, SheetButtons } from '../../ui/dialogs';
import { Kbd } from '../../ui/keys';

type Shortcut = [words: string, ...keys: string[]];

const groupsWith = (hotkey: string): Record<string, Shortcut[]> => ({
  Anywhere: [
    ['Quick-add, in any app', hotkey],
    ['Search and commands', 'Mod+k', '/'],
    ['Add', 'n'],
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
  'Todos and reminders': [
    ...Object.values(ITEM_ACTIONS).map(({ label, keys }): Shortcut => [label, keys[0] ?? '']),
    ['Set P0 to P5', '0 … 5'],
    ['Reorder Today', 'Alt+ArrowUp'],
  ],
  'Suggestions in Today': [
    ['Accept', 'a'],
    ['Skip', 'Backspace'],
  ],
  Approvals: [
    ['Include or leave out', 'Space'],
    ['Approve one', 'a'],
    ['Keep one', 'Backspace'],
    ['Approve the batch', 'Mod+Enter'],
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
  return (
    <Sheet title="Keyboard shortcuts" look="widest">
      <div className="shortcuts" tabIndex={0} role="group" aria-label="Shortcuts">
        {Object.entries(groupsWith(hotkey)).map(([title, shortcuts]) => (
          <section key={title}>
            <h3>{title}</h3>
            {shortcuts.map(([words, ...keys]) => (
              <p key={words}>
                <span className="grow">{words}</span>
                {keys.map((each) => (
                  <Kbd key={each} keys={each} />
                ))}
              </p>
            ))}
          </section>
        ))}
      </div>
      <SheetButtons cancel="Close" />
    </Sheet>
  );
}

export const showShortcuts = () => ask(() => <Shortcuts />);
