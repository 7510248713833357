import type { LucideIcon } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { foldLetters, hasEveryWord } from '../../../src-shared/text/fold';
import { forMenus, type Command } from '../keyboard/commands';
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
  /** A line parts it from the choices above. */
  startsGroup?: boolean;
}

interface Props<T> {
  title: string;
  placeholder: string;
  text: string;
  onText: (text: string) => void;
  choices: Choice<T>[];
  /** The index of the choice that the cursor is on at first. */
  start?: number;
  /** Shown when there are no choices. */
  nothing: string;
  /** Shown below the choices. */
  note?: string;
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
  start = 0,
  nothing,
  note,
  stale,
  beside,
  onPick,
}: Props<T>) {
  const id = useId();
  const [position, setPosition] = useState(Math.max(start, 0));
  const [entered, setEntered] = useState(false);
  const active = Math.min(position, choices.length - 1);
  const chosen = choices[active];
  const move = (step: number) =>
    setPosition(choices.length && (active + step + choices.length) % choices.length);

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  // A choice may lead on to others, in which case the picker stays open.
  function pick(value: T) {
    setEntered(false);
    setPosition(0);
    onPick(value);
  }
  const pickChosen = useEffectEvent(() => chosen && pick(chosen.value));
  const isReady = entered && !stale && chosen !== undefined;
  useEffect(() => {
    if (isReady) pickChosen();
  }, [isReady]);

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
            {choices.map(({ label, aside, icon: Icon, value, faded, startsGroup }, index) => (
              <div
                key={index}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === active}
                data-faded={faded}
                data-starts-group={startsGroup && index > 0}
                // The field keeps the focus.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => pick(value)}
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
      {note && (
        <p className="picker-note" role="status">
          {note}
        </p>
      )}
    </Sheet>
  );
}

/** The choices that have every typed word. One that was typed in full comes first. */
export function matching<T>(choices: Choice<T>[], text: string): Choice<T>[] {
  const isWhole = ({ label }: Choice<T>) => Number(foldLetters(label) === foldLetters(text.trim()));
  return choices
    .filter(({ label, synonyms = '' }) => hasEveryWord(`${label} ${synonyms}`, text))
    .sort((a, b) => isWhole(b) - isWhole(a));
}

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

/** Draws at once what a chosen command shows, such as a field. The next letters would otherwise act on the list. */
export const runChosen = (run?: Command['run']) => run && flushSync(run);

export const chooseCommand = (commands: Command[], title = 'Do what?') =>
  choose(title, forMenus(commands).map(choiceOf)).then(runChosen);
