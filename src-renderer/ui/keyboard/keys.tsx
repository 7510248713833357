import { useEffectEvent, useLayoutEffect, type KeyboardEvent as ReactKeyboardEvent } from 'react';
import { desktopStatus } from '../../api/queries';

type AnyKeyEvent = KeyboardEvent | ReactKeyboardEvent;

export const isMac = () => desktopStatus().platform === 'darwin';

/** A key press by name: `j`, `?`, `Enter`, `Mod+Shift+z`. Empty while an input method is composing. */
function keyOf(event: AnyKeyEvent): string {
  const native = 'nativeEvent' in event ? event.nativeEvent : event;
  // Some input methods end the composition just before their Enter arrives, and mark it only with 229.
  if (native.isComposing || (native as { keyCode: number }).keyCode === 229) return '';
  const key = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shifted = event.shiftKey && /^(?:[a-z]|..+)$/.test(key);
  return `${event.ctrlKey || event.metaKey ? 'Mod+' : ''}${event.altKey ? 'Alt+' : ''}${shifted ? 'Shift+' : ''}${key}`;
}

/** A handler that returns false leaves the key to others. */
export type KeyMap = Record<string, (() => unknown) | undefined>;

export function handleKeys(event: AnyKeyEvent, keys: KeyMap): void {
  const handler = event.defaultPrevented ? undefined : keys[keyOf(event)];
  if (!handler || handler() === false) return;
  event.preventDefault();
  event.stopPropagation();
}

export function isField(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLElement && target.matches('textarea, select, input:not([type=checkbox])');
}

/** With Ctrl or Cmd, these select, move, delete or finish in a text field. */
const EDITING_KEY = /\+(?:[acvx]|Backspace|Delete|Enter|Home|End|Arrow\w+)$/;

/** The focused field, if the user has just emptied it by deleting text, which Undo should then bring back. */
let deletedIn: EventTarget | null = null;
document.addEventListener('input', (event) => {
  const isDeletion = event instanceof InputEvent && event.inputType.startsWith('delete');
  deletedIn = isDeletion && isField(event.target) && event.target.value === '' ? event.target : null;
});
document.addEventListener('focusout', () => (deletedIn = null));

/** A field keeps its plain keys, its editing keys and, while it has typing to undo, its own undo. */
function belongsToField(key: string, field: HTMLInputElement): boolean {
  if (/^Mod\+.*\b[zy]$/.test(key))
    return !field.matches('select') && (field.value !== '' || field === deletedIn);
  return key !== 'Escape' && (!key.startsWith('Mod+') || EDITING_KEY.test(key));
}

/** Keys for a whole surface. `when` narrows the presses that count. */
export function useShortcuts(keys: KeyMap, when: (event: KeyboardEvent) => boolean = () => true): void {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    if (document.querySelector('.overlay') || !when(event)) return;
    if (isField(event.target) && belongsToField(keyOf(event), event.target)) return;
    handleKeys(event, keys);
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => pressed(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

const ARROWS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** Spells one of our key names, or an Electron accelerator, for this system. */
export function spellKeys(keys: string): string {
  const spell = (key: string) => {
    if (key === 'Mod' || key === 'CommandOrControl') return isMac() ? '⌘' : 'Ctrl';
    if (key === 'Control') return 'Ctrl';
    return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  };
  return keys
    .split(/\+(?=.)/)
    .map(spell)
    .join(' ');
}

export const Kbd = ({ keys }: { keys: string }) => <kbd>{spellKeys(keys)}</kbd>;

export function KeyHints({ hints }: { hints: [keys: string, words: string][] }) {
  return (
    <footer className="key-hints">
      {hints.map(([keys, words]) => (
        <span key={keys}>
          <Kbd keys={keys} /> {words}
        </span>
      ))}
    </footer>
  );
}
