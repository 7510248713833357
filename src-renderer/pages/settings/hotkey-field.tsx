import { useEffect, useState, type KeyboardEvent } from 'react';
import { desktop } from '../../api/bridge';
import { Button } from '../../ui/controls/buttons';
import { isMac, spellKeys } from '../../ui/keyboard/keys';
import { saveSettings } from './parts';

/** Null while only modifiers are down. */
function acceleratorOf(event: KeyboardEvent): string | null {
  if (['Control', 'Shift', 'Alt', 'Meta', 'AltGraph'].includes(event.key)) return null;
  // Shift and Option change the character that a key types, so those are read by position.
  const byPosition = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const named = { ' ': 'Space', '+': 'Plus' }[event.key] ?? event.key.replace('Arrow', '');
  const key = /^[a-z]$/i.test(named) ? named.toUpperCase() : (byPosition ?? named);
  const held = [
    event.ctrlKey && 'Control',
    event.metaKey && (isMac() ? 'Command' : 'Super'),
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return [...held, key].filter(Boolean).join('+');
}

export function HotkeyField({ hotkey }: { hotkey: string }) {
  const [recording, setRecording] = useState(false);
  useEffect(() => {
    if (!recording) return;
    void desktop('pauseHotkey', true);
    return () => void desktop('pauseHotkey', false);
  }, [recording]);

  function record(event: KeyboardEvent) {
    if (!recording || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const keys = acceleratorOf(event);
    if (keys === 'Escape') setRecording(false);
    else if (keys) void saveSettings({ hotkey: keys }).then((saved) => saved && setRecording(false));
  }

  const shown = recording ? 'Press the new keys…' : spellKeys(hotkey);
  return (
    <Button
      aria-label={`Quick-add hotkey: ${shown}`}
      look={recording ? 'primary' : undefined}
      onClick={() => setRecording(true)}
      onBlur={() => setRecording(false)}
      onKeyDown={record}
    >
      {shown}
    </Button>
  );
}
