import { Check, CornerDownRight, RefreshCw } from 'lucide-react';
import { describePhrase, type Phrase } from '../../../src-shared/language/capture/phrases';
import { Kbd } from '../../ui/keyboard/keys';
import { Problem } from '../../ui/controls/states';
import type { PhraseAnswer } from './use-phrase';

/** Says what Enter will do with a phrase. */
export function PhraseFooter({ phrase, onKeepAsText }: { phrase: Phrase; onKeepAsText: () => void }) {
  return (
    <div className="capture-footer">
      <div className="capture-summary" aria-live="polite">
        <button
          type="button"
          className="capture-kind"
          tabIndex={-1}
          title="Add it as text instead"
          onMouseDown={(event) => event.preventDefault()}
          onClick={onKeepAsText}
        >
          <CornerDownRight /> {describePhrase(phrase)}
        </button>
      </div>
      <div className="capture-keys">
        <span>
          <Kbd keys="Tab" /> as text
        </span>
        {phrase.intent !== 'incomplete' && (
          <span>
            <Kbd keys="Enter" /> do it
          </span>
        )}
      </div>
    </div>
  );
}

export function PhraseAnswerNote({ answer: { text, state } }: { answer: PhraseAnswer }) {
  if (state === 'problem') return <Problem>{text}</Problem>;
  return (
    <p className="capture-advice" role="status">
      {state === 'done' ? <Check /> : <RefreshCw />} {text}
    </p>
  );
}
