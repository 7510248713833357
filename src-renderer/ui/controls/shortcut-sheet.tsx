import { Sheet, SheetButtons } from './dialogs';
import { Kbd } from '../keyboard/keys';
import './shortcut-sheet.css';

export type Shortcut = [words: string, ...keys: string[]];

export function ShortcutSheet({ groups }: { groups: Record<string, Shortcut[]> }) {
  return (
    <Sheet title="Keyboard shortcuts" look="widest">
      <div className="shortcuts" tabIndex={0} role="group" aria-label="Shortcuts">
        {Object.entries(groups).map(([title, shortcuts]) => (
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
