import { Check, Plus } from 'lucide-react';
import { useRef, useState, type ClipboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { readCapture } from '../../../src-shared/language/capture';
import type { Captured, Lands } from '../../../src-shared/contract/capture';
import { itemsIn, shownListTitle } from '../../../src-shared/records/list-names';
import type { Highlight } from '../../../src-shared/language/quick-add/parsed-line';
import { currentMoment, desktopStatus } from '../../api/queries';
import { handleKeys, Kbd, type KeyMap } from '../../ui/keyboard/keys';
import { focusList } from '../../ui/list/row-list';
import { Problem } from '../../ui/controls/states';
import { Advice } from './advice';
import { announce } from './announce';
import { CaptureSummary } from './capture-summary';
import './capture.css';
import { DateNote } from './date-note';
import { retype } from '../../ui/draft';
import { HighlightedField } from './highlighted-field';
import { PhraseAnswerNote, PhraseFooter } from './phrase-footer';
import { Choices } from './question';
import { useCapture } from './use-capture';
import { WaitNote } from './wait-note';
import { useTagSuggestions } from './use-tag-suggestions';

interface Props {
  /** Keeps this box's draft apart from the others'. */
  name: string;
  placeholder?: string;
  /** What this page gives to a line, so that the item shows on it. */
  lands?: Lands;
  /** The hotkey's window: large, with its summary always shown. */
  large?: boolean;
  autoFocus?: boolean;
  onAdded?: (added: Captured, count?: number) => void;
}

export function CaptureBox({
  name,
  placeholder = 'Add a todo, reminder or list item',
  lands = {},
  large,
  autoFocus,
  onAdded = (added, count) => void announce(added, lands, count),
}: Props) {
  const line = useCapture(name, lands, onAdded);
  const { kind } = lands;
  const field = useRef<HTMLTextAreaElement>(null);
  const notesField = useRef<HTMLTextAreaElement>(null);
  const { draft, said, capture, lists, question, receipt, change } = line;
  const [caret, setCaret] = useState<number | null>(null);
  const [active, setActive] = useState(0);
  if (!question && active !== 0) setActive(0);
  const suggestions = useTagSuggestions(line, capture.route || question ? null : caret);

  const { text, plain, notes } = draft;
  const typed = text.trim() !== '';
  const justBefore = capture.highlights.find(({ end }) => end === caret);

  const makePlain = ({ start, end }: Highlight) => change({ ...draft, plain: [...plain, { start, end }] });
  /** Switches between todo and reminder. A line that names a list has that list as a third choice. */
  function changeKind() {
    const next = capture.route || capture.kind === 'reminder' ? 'todo' : 'reminder';
    const routed = !kind && draft.kind === 'reminder' && read(text).route;
    change({ ...draft, kind: routed ? undefined : next });
  }
  const read = (words: string) =>
    readCapture(words, { now: currentMoment(), locale: desktopStatus().locale, plain, lists });

  function paste(event: ClipboardEvent) {
    const texts = itemsIn(event.clipboardData.getData('text'));
    const route = !kind && texts.length > 1 ? read(`${text.trimEnd()} …`).route : null;
    if (route?.intent !== 'add' || route.text !== '…' || route.lists.length !== 1) return;
    event.preventDefault();
    line.addMany(route.lists[0] ?? '', texts);
  }

  function openNotes() {
    flushSync(() => change({ ...draft, notes: notes ?? '' }));
    notesField.current?.focus();
  }
  const toLine = () => field.current?.focus();
  const notesKeys: KeyMap = {
    Enter: () => (toLine(), void line.submit()),
    Backspace: notes === '' ? () => (toLine(), change({ ...draft, notes: undefined })) : undefined,
  };

  const chosen = question?.options[active];
  const step = (by: number) => () =>
    question && setActive((active + by + question.options.length) % question.options.length);
  const keys: KeyMap = chosen
    ? {
        Enter: () => void line.answer(chosen),
        ArrowDown: step(1),
        Tab: step(1),
        ArrowUp: step(-1),
        Escape: line.dropQuestion,
      }
    : {
        Enter: () => void line.submit(),
        'Shift+Enter': openNotes,
        Tab: said.phrase ? said.keepAsText : typed ? changeKind : receipt?.move,
        Backspace: justBefore ? () => makePlain(justBefore) : receipt?.undo,
        'Mod+z': receipt?.undo,
        ArrowDown: large ? undefined : focusList,
        ...suggestions?.keys,
      };

  return (
    <div className="capture" data-large={large}>
      <label className="capture-line">
        {!large && <Plus />}
        <HighlightedField
          ref={field}
          aria-label="Quick add"
          placeholder={placeholder}
          autoFocus={autoFocus}
          value={text}
          highlights={capture.highlights}
          onChange={({ target }) => {
            setCaret(target.selectionEnd);
            const { value } = target;
            const items = itemsIn(value);
            const kept =
              items.length > 1 || !/[\r\n]/.test(value) ? value : items.map((item) => `${item} `).join('');
            // The command trims its text, so leading spaces would shift the ranges marked as plain text.
            change(retype(draft, kept.trimStart()));
          }}
          onPaste={paste}
          onSelect={({ currentTarget: { selectionStart, selectionEnd } }) =>
            setCaret(selectionStart === selectionEnd ? selectionEnd : null)
          }
          onClick={({ currentTarget: { selectionStart: at, selectionEnd } }) => {
            const clicked = capture.highlights.find(
              ({ start, end }) => at === selectionEnd && start < at && at < end,
            );
            if (clicked) makePlain(clicked);
          }}
          onKeyDown={(event) => handleKeys(event, keys)}
        />
      </label>
      {notes !== undefined && (
        <textarea
          ref={notesField}
          className="capture-notes"
          aria-label="Notes for the new item"
          placeholder="Notes"
          value={notes}
          onChange={({ target }) => change({ ...draft, notes: target.value })}
          onKeyDown={(event) => handleKeys(event, notesKeys)}
        />
      )}
      {said.answer && <PhraseAnswerNote answer={said.answer} />}
      <Problem>{line.problem}</Problem>
      <WaitNote capture={capture} />
      {!capture.route && <DateNote capture={capture} />}
      {capture.title !== '' && capture.kind === 'reminder' && !capture.route && (
        <Advice title={capture.title} dueAt={capture.due} />
      )}
      {question ? (
        <Choices question={question} active={active} onPick={(option) => void line.answer(option)} />
      ) : suggestions ? (
        <Choices
          question={suggestions.question}
          active={suggestions.active}
          onPick={({ run }) => void run()}
        />
      ) : receipt ? (
        <div
          className="capture-footer capture-receipt"
          role="status"
          onMouseDown={(event) => event.preventDefault()}
        >
          <Check />
          <span className="grow clip">Added to {shownListTitle(receipt.added.listTitle ?? '')}</span>
          <button onClick={receipt.move}>
            <Kbd keys="Tab" /> Move
          </button>
          <button onClick={() => void receipt.undo()}>
            <kbd>⌫</kbd> Undo
          </button>
        </div>
      ) : said.phrase ? (
        <PhraseFooter phrase={said.phrase} onKeepAsText={said.keepAsText} />
      ) : (
        (typed || large) && (
          <div className="capture-footer">
            {typed ? (
              <CaptureSummary
                capture={capture}
                lists={lists}
                workstreams={line.workstreams}
                onChangeKind={changeKind}
              />
            ) : (
              <span className="grow muted clip">
                Try “call the dentist fri 3pm” or “pay rent every 1st p1”
              </span>
            )}
            <div className="capture-keys">
              {justBefore && (
                <span>
                  <kbd>⌫</kbd> plain text
                </span>
              )}
              {typed && (
                <span>
                  <Kbd keys="Tab" /> change kind
                </span>
              )}
              {typed && !capture.route && !justBefore && (
                <span>
                  <Kbd keys="Shift+Enter" /> {notes === undefined ? 'notes' : 'new line'}
                </span>
              )}
              <span>
                <Kbd keys="Enter" />{' '}
                {capture.route && capture.route.intent !== 'create' ? capture.route.intent : 'add'}
              </span>
            </div>
          </div>
        )
      )}
    </div>
  );
}
