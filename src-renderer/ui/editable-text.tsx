import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { handleKeys } from './keys';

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
  /** Enter saves and leaves the field ready for the next entry. */
  repeating?: boolean;
  onDone?: () => void;
}

/** Text that is edited where it stands. It saves on Enter, on leaving it, and when it leaves the screen. */
export function EditableText({
  label,
  value,
  onSave,
  className = '',
  multiline,
  repeating,
  onDone,
  displayValue = value,
  ...props
}: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  const unsaved = useRef<string | null>(null);

  function edit(text: string | null) {
    unsaved.current = text;
    setDraft(text);
  }

  async function save(): Promise<boolean> {
    const text = unsaved.current;
    unsaved.current = null;
    if (text === null || text === value || repeating) setDraft(null);
    if (text === null || text === value) return true;
    const saved = (await onSave(text)) !== undefined;
    if (!saved) edit(unsaved.current ?? text);
    else if (unsaved.current === null) setDraft(null);
    return saved;
  }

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
      onChange={(event) => edit(multiline ? event.target.value : event.target.value.replace(/[\r\n]+/g, ' '))}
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
            if (!multiline) edit(null);
            finish();
          },
        });
      }}
    />
  );
}
