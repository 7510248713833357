import { Button } from '../../ui/controls/buttons';
import type { Command } from '../../ui/keyboard/commands';
import { chooseCommand } from '../../ui/controls/picker';

const MOST_BUTTONS = 4;

/** One line under a list with marked rows. The first commands have a button, and More lists them all. */
export function SelectionBar({ count, commands }: { count: number; commands: Command[] }) {
  return (
    <div className="selection-bar" role="toolbar" aria-label="Selected items">
      <span className="grow clip muted">{count.toLocaleString()} selected</span>
      {commands.slice(0, MOST_BUTTONS).map(({ label, run }) => (
        <Button key={label} onClick={() => void run()}>
          {label}
        </Button>
      ))}
      <Button aria-haspopup="dialog" onClick={() => void chooseCommand(commands)}>
        More…
      </Button>
    </div>
  );
}
