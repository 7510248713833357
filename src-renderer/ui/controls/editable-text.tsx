import pLimit from 'p-limit';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { act } from '../act';
import { handleKeys } from '../keyboard/keys';
import { useMergedSave } from './merged-save';

const PAUSE_MS = 800;

interface Props {
  label: string;
  value: string;
  /** Resolves to undefined when it failed; the typed text then stays in the field. */
  onSave: (text: string) => Promise<unknown>;
  /** Stands in for the value while the field is not being edited. */
  displayValue?: string;
  placeholder?: string;
  className?: string;
  multiline?: boolean;
  autoFocus?: boolean;
  /** Enter saves and leaves the field ready for the next entry. A paste of several lines keeps its breaks. */
  repeating?: boolean;
  /** It also saves at each pause in the typing. This suits text that does no harm when it is half written. */
  autosave?: boolean;
  onEdit?: () => void;
  onDone?: () => void;
}

/** A stretch of typing, from its first save until the user leaves the field. */
interface Stretch {
  /** The value before it, which Escape puts back. */
  from: string;
  sent: string;
  /** Its entry in the history. */
  entry: number | null;
}

/** Text that is edited where it stands. It saves on Enter, on leaving it, and when it leaves the screen. */
export function EditableText({
  label,
  value,
  onSave,
  className = '',
  multiline,
  repeating,
  autosave,
  onEdit,
  onDone,
  displayValue = value,
  ...props
}: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  const unsaved = useRef<string | null>(null);
  const typing = useRef<Stretch | null>(null);
  const [inTurn] = useState(() => pLimit(1));
  const saveMerged = useMergedSave(value, draft !== null, onSave);

  function edit(text: string | null) {
    unsaved.current = text;
    setDraft(text);
  }

  /** Saves take turns, and those of one stretch of typing become one step of Undo. */
  function send(text: string, isLast: boolean): Promise<boolean> {
    const stretch = isLast ? typing.current : (typing.current ??= { from: value, sent: value, entry: null });
    if (isLast) typing.current = null;
    return inTurn(async () => {
      if (text === (stretch?.sent ?? value)) return true;
      if ((await (multiline ? saveMerged : onSave)(text)) === undefined) return false;
      if (stretch) {
        stretch.sent = text;
        stretch.entry = (await act('history.join', { earlier: stretch.entry })) ?? null;
      }
      return true;
    });
  }

  async function save(): Promise<boolean> {
    const text = unsaved.current;
    unsaved.current = null;
    if (text === null || repeating) setDraft(null);
    if (text === null) return true;
    const saved = await send(text, true);
    if (!saved) edit(unsaved.current ?? text);
    else if (unsaved.current === null) setDraft(null);
    return saved;
  }

  // The draft stays in the field, because the stored text may be trimmed. An emptied field is about to be retyped.
  const pause = useEffectEvent(() => void (unsaved.current?.trim() && send(unsaved.current, false)));
  useEffect(() => {
    if (!autosave || draft === null) return;
    const timer = setTimeout(() => pause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [autosave, draft]);

  const leave = useEffectEvent(() => void (unsaved.current !== null && save()));
  useEffect(() => {
    const listener = () => leave();
    window.addEventListener('beforeunload', listener);
    return () => {
      window.removeEventListener('beforeunload', listener);
      leave();
    };
  }, []);

  return (
    <textarea
      {...props}
      className={`editable ${className}`}
      aria-label={label}
      rows={1}
      value={draft ?? (focused ? value : displayValue)}
      onChange={({ target }) => {
        edit(multiline || repeating ? target.value : target.value.replace(/[\r\n]+/g, ' '));
        onEdit?.();
      }}
      onFocus={({ target }) => {
        setFocused(true);
        if (props.autoFocus) target.setSelectionRange(target.value.length, target.value.length);
      }}
      onBlur={() => {
        setFocused(false);
        void save().then((saved) => saved && document.hasFocus() && onDone?.());
      }}
      onKeyDown={(event) => {
        const finish = () => event.currentTarget.blur();
        handleKeys(event, {
          Enter: multiline ? undefined : repeating ? () => void save() : finish,
          'Mod+Enter': finish,
          // Losing a paragraph to one key would be too easy, so only a single line is put back.
          Escape: () => {
            if (repeating && draft === null) return false;
            if (!multiline) edit(typing.current?.from ?? null);
            finish();
          },
        });
      }}
    />
  );
}
