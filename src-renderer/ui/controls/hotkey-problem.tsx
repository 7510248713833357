import { useDesktopStatus } from '../../api/queries';
import { act } from '../act';
import { Button } from './buttons';
import { spellKeys } from '../keyboard/keys';
import { Problem } from './states';

/** Says why the hotkey does not work, and offers one that is free. */
export function HotkeyProblem() {
  const { hotkeyProblem, freeHotkey: hotkey } = useDesktopStatus();
  const offer = hotkey && (
    <Button onClick={() => void act('settings.update', { hotkey })}>Use {spellKeys(hotkey)}</Button>
  );
  return <Problem action={offer}>{hotkeyProblem}</Problem>;
}
