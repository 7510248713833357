import { Plus } from 'lucide-react';
import type { Suggestion } from '../../../src-shared/records/suggestions';
import { useNow } from '../../api/queries';
import { elapsed } from '../../ui/format';
import { Initials } from '../../ui/controls/initials';
import { RowText } from '../../ui/list/row-text';
import { accept, skip } from './commands';
import './suggestions.css';

export function SuggestionRow({ suggestion }: { suggestion: Suggestion }) {
  const { asks, title, ref, by, size, quote, since } = suggestion;
  const now = useNow();
  return (
    <>
      <button
        type="button"
        className="tick suggested"
        tabIndex={-1}
        aria-label={`Accept ${title}`}
        onClick={() => void accept([suggestion])}
      >
        <Plus strokeWidth={3} />
      </button>
      <RowText
        tooltip={quote ?? undefined}
        facts={[
          ref,
          <span key="by">
            <Initials name={by} />
            {by} {asks === 'review' ? 'asked you' : 'mentioned you'}
          </span>,
          size && `+${size.additions.toLocaleString()} −${size.deletions.toLocaleString()}`,
          elapsed(since, now),
          quote && `“${quote}”`,
        ]}
      >
        <span dir="auto">{title}</span>
      </RowText>
      <div className="suggestion-answers">
        <button type="button" tabIndex={-1} onClick={() => void accept([suggestion])}>
          <kbd aria-hidden>A</kbd> accept
        </button>
        <button type="button" tabIndex={-1} onClick={() => void skip([suggestion])}>
          <kbd aria-hidden>⌫</kbd> skip
        </button>
      </div>
    </>
  );
}
