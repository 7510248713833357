import type { LucideIcon } from 'lucide-react';

export interface Option {
  label: string;
  icon: LucideIcon;
  aside?: string;
  run: () => unknown;
}

/** Something that quick-add will not guess. The field keeps the focus, and its arrows and Enter answer. */
export interface Question {
  words: string;
  options: Option[];
}

const reveal = (option: HTMLElement | null) => void option?.scrollIntoView({ block: 'nearest' });

export function Choices({
  question,
  active,
  onPick,
}: {
  question: Question;
  active: number;
  onPick: (option: Option) => void;
}) {
  return (
    <div className="capture-question">
      <p className="muted" role="status">
        {question.words} <span className="unseen">{question.options[active]?.label}</span>
      </p>
      <div
        className="picker-choices"
        role="listbox"
        aria-label={question.words}
        tabIndex={0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {question.options.map((option, at) => (
          <div
            key={at}
            ref={at === active ? reveal : undefined}
            role="option"
            aria-selected={at === active}
            onClick={() => onPick(option)}
          >
            <option.icon />
            <span className="grow clip">{option.label}</span>
            <span className="muted">{option.aside}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
