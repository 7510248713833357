import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { readCapture } from '../../src-shared/capture';
import type { Output } from '../../src-shared/contract';
import { messageOf } from '../../src-shared/errors';
import type { Highlight } from '../../src-shared/quick-add/reading';
import type { ItemKind } from '../../src-shared/records';
import { quote, showUndoable } from '../api/act';
import { call } from '../api/bridge';
import { useDesktopStatus, useNow } from '../api/queries';
import { handleKeys, Kbd } from '../ui/keys';
import { focusList } from '../ui/row-list';
import { Problem } from '../ui/states';
import { showToast } from '../ui/toasts';
import { Advice } from './advice';
import { CaptureSummary } from './capture-summary';
import './capture.css';
import { EMPTY_DRAFT, retype, useDraft } from './draft';
import { HighlightedField } from './highlighted-field';

interface Props {
  /** Keeps this box's draft apart from the others'. */
  name: string;
  placeholder?: string;
  /** What this page adds, whatever the words suggest. */
  kind?: ItemKind;
  /** The hotkey's window: large, with its summary always shown. */
  large?: boolean;
  autoFocus?: boolean;
  onAdded?: (added: Output<'capture.add'>) => void;
}

function announce({ kind, id, title, existing }: Output<'capture.add'>) {
  if (existing) showToast({ text: `${id} ${quote(title)} already tracks that` });
  else showUndoable(`Added ${kind} ${quote(title)}`);
}

export function CaptureBox({
  name,
  placeholder = 'Add a todo or reminder',
  kind,
  large,
  autoFocus,
  onAdded = announce,
}: Props) {
  const [draft, setDraft] = useDraft(name);
  const [caret, setCaret] = useState<number | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const saving = useRef(false);
  const now = useNow();
  const { locale } = useDesktopStatus();

  const { text, plain } = draft;
  const options = { locale, plain, kind: draft.kind ?? kind };
  const capture = readCapture(text, { ...options, now });
  const typed = text.trim() !== '';
  const justBefore = capture.highlights.find(({ end }) => end === caret);

  const makePlain = ({ start, end }: Highlight) => setDraft({ ...draft, plain: [...plain, { start, end }] });
  const changeKind = () => setDraft({ ...draft, kind: capture.kind === 'todo' ? 'reminder' : 'todo' });

  async function submit() {
    if (!typed || saving.current) return;
    saving.current = true;
    try {
      // Padding would shift the plain stretches, since the command trims its text.
      const lead = text.length - text.trimStart().length;
      const shifted = plain.map(({ start, end }) => ({ start: start - lead, end: end - lead }));
      const added = await call('capture.add', { ...options, text, plain: shifted, wait: false });
      setDraft(EMPTY_DRAFT);
      onAdded(added);
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      saving.current = false;
    }
  }

  return (
    <div className="capture" data-large={large}>
      <label className="capture-line">
        {!large && <Plus />}
        <HighlightedField
          aria-label="Quick add"
          placeholder={placeholder}
          autoFocus={autoFocus}
          value={text}
          highlights={capture.highlights}
          onChange={({ target }) => {
            setFailure(null);
            setCaret(target.selectionEnd);
            setDraft(retype(draft, target.value.replace(/[\r\n]+/g, ' ')));
          }}
          onSelect={({ currentTarget: { selectionStart, selectionEnd } }) =>
            setCaret(selectionStart === selectionEnd ? selectionEnd : null)
          }
          onClick={({ currentTarget: { selectionStart: at, selectionEnd } }) => {
            const clicked = capture.highlights.find(
              ({ start, end }) => at === selectionEnd && start < at && at < end,
            );
            if (clicked) makePlain(clicked);
          }}
          onKeyDown={(event) =>
            handleKeys(event, {
              Enter: () => void submit(),
              Tab: typed ? changeKind : undefined,
              Backspace: justBefore && (() => makePlain(justBefore)),
              ArrowDown: large ? undefined : focusList,
            })
          }
        />
      </label>
      <Problem>{failure ?? capture.problem}</Problem>
      {typed && capture.kind === 'reminder' && <Advice title={capture.title} dueAt={capture.due} />}
      {(typed || large) && (
        <div className="capture-footer">
          {typed ? (
            <CaptureSummary capture={capture} onChangeKind={changeKind} />
          ) : (
            <span className="grow muted clip">Try “call the dentist fri 3pm” or “pay rent every 1st p1”</span>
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
            <span>
              <Kbd keys="Enter" /> add
            </span>
          </div>
        </div>
      )}
    </div>
  );
}
