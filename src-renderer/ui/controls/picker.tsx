import type { LucideIcon } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { hasEveryWord } from '../../../src-shared/text/fold';
import type { Command } from '../keyboard/commands';
import { ask, Sheet } from './dialogs';
import { handleKeys, Kbd } from '../keyboard/keys';

export interface Choice<T> {
  label: string;
  /** Other words that find it. */
  synonyms?: string;
  value: T;
  aside?: ReactNode;
  icon?: LucideIcon;
  faded?: boolean;
}

interface Props<T> {
  title: string;
  placeholder: string;
  text: string;
  onText: (text: string) => void;
  choices: Choice<T>[];
  /** Shown when there are no choices. */
  nothing: string;
  /** The choices are for earlier text, so Enter waits for the right ones. */
  stale?: boolean;
  /** Another way to choose, shown beside the choices. */
  beside?: ReactNode;
  onPick: (value: T) => void;
}

/** A field over a list of choices, for the keyboard first. */
export function Picker<T>({
  title,
  placeholder,
  text,
  onText,
  choices,
  nothing,
  stale,
  beside,
  onPick,
}: Props<T>) {
  const id = useId();
  const [position, setPosition] = useState(0);
  const [entered, setEntered] = useState(false);
  const active = Math.min(position, choices.length - 1);
  const chosen = choices[active];
  const move = (step: number) =>
    setPosition(choices.length && (active + step + choices.length) % choices.length);

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);
  useEffect(() => {
    if (entered && !stale && chosen) onPick(chosen.value);
  }, [entered, stale, chosen, onPick]);

  return (
    <Sheet title={title} look="bare">
      <input
        className="picker-field"
        role="combobox"
        aria-label={title}
        aria-busy={stale}
        aria-expanded={choices.length > 0}
        aria-controls={chosen && id}
        aria-activedescendant={chosen && `${id}-${active}`}
        autoFocus
        placeholder={placeholder}
        value={text}
        onChange={(event) => {
          setPosition(0);
          setEntered(false);
          onText(event.target.value);
        }}
        onKeyDown={(event) =>
          handleKeys(event, {
            ArrowDown: () => move(1),
            ArrowUp: () => move(-1),
            Enter: () => setEntered(true),
          })
        }
      />
      <div className="picker-body">
        {choices.length === 0 ? (
          <p className="picker-nothing">{nothing}</p>
        ) : (
          <div className="picker-choices" id={id} role="listbox" aria-label="Choices">
            {choices.map(({ label, aside, icon: Icon, value, faded }, index) => (
              <div
                key={index}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === active}
                data-faded={faded}
                onClick={() => onPick(value)}
              >
                {Icon && <Icon />}
                <span className="grow clip">{label}</span>
                <span className="muted">{aside}</span>
              </div>
            ))}
          </div>
        )}
        {beside}
      </div>
    </Sheet>
  );
}

export const matching = <T,>(choices: Choice<T>[], text: string): Choice<T>[] =>
  choices.filter(({ label, synonyms = '' }) => hasEveryWord(`${label} ${synonyms}`, text));

function FixedPicker<T>({ title, choices, onPick }: Pick<Props<T>, 'title' | 'choices' | 'onPick'>) {
  const [text, setText] = useState('');
  return (
    <Picker
      title={title}
      placeholder={title}
      text={text}
      onText={setText}
      choices={matching(choices, text)}
      nothing="Nothing matches."
      onPick={onPick}
    />
  );
}

export const choose = <T,>(title: string, choices: Choice<T>[]) =>
  ask<T>((answer) => <FixedPicker title={title} choices={choices} onPick={answer} />);

export const choiceOf = ({ label, synonyms, icon, keys, run }: Command): Choice<Command['run']> => ({
  label,
  synonyms,
  icon,
  aside: keys?.[0] && <Kbd keys={keys[0]} />,
  value: run,
});

export const chooseCommand = (commands: Command[]) =>
  choose('Do what?', commands.map(choiceOf)).then((run) => run?.());
