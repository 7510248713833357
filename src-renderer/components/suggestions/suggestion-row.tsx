import { Plus } from 'lucide-react';
import type { Suggestion } from '../../../src-shared/records/suggestions';
import { useNow } from '../../api/queries';
import { elapsed } from '../../ui/format';
import { RowText } from '../../ui/list/row-text';
import { openLink } from '../../ui/act';
import { sizeOf } from '../github/pull-facts';
import type { OtherRows } from '../items/other-rows';
import { accept, skip, suggestionCommands } from './commands';
import './suggestions.css';

export const SUGGESTION_ROWS: OtherRows<Suggestion> = {
  render: (suggestion) => <SuggestionRow suggestion={suggestion} />,
  open: ({ link }) => openLink(link),
  commandsFor: suggestionCommands,
};

function SuggestionRow({ suggestion }: { suggestion: Suggestion }) {
  const { asks, title, ref, by, team, size, quote, since } = suggestion;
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
          `${by} ${asks === 'review' ? `asked ${team ?? 'you'}` : 'mentioned you'}`,
          size && sizeOf(size),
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
