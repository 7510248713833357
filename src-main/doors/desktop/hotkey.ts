import { globalShortcut, type BrowserWindow } from 'electron';

const OTHER_WAYS = 'Choose another in Settings, or run "tend show add".';

/** Offered in this order when the hotkey is taken, as the default is by 1Password's Quick Access. */
const SPARE_HOTKEYS = ['Alt+Shift+Space', 'Control+Alt+Shift+Space', 'Control+Alt+Shift+A'];

const readable = (keys: string) =>
  keys.replace(/CommandOrControl|CmdOrCtrl/i, process.platform === 'darwin' ? 'Cmd' : 'Ctrl');

/** The only way to find out is to take the keys for a moment. */
function isFree(keys: string): boolean {
  const registered = globalShortcut.register(keys, () => {});
  if (registered) globalShortcut.unregister(keys);
  return registered;
}

/** The global hotkey for quick-add. */
export class Hotkey {
  /** Why the hotkey does not work, for the user; null when it does. */
  problem: string | null = null;
  /** While there is a problem, keys that were free when it was found. */
  offer: string | null = null;
  private keys = '';
  private stopWatching: (() => void) | null = null;

  constructor(private readonly onPress: () => void) {}

  set(keys: string): void {
    if (keys === this.keys) return;
    this.keys = keys;
    this.register();
    // Registering even while paused is what tells Settings whether the new keys are free.
    if (this.stopWatching) globalShortcut.unregisterAll();
  }

  /** Lets a window record the keys. Leaving or closing the window ends the pause, so it cannot be forgotten. */
  pauseWhileIn(window: BrowserWindow): void {
    this.stopWatching?.();
    globalShortcut.unregisterAll();
    const resume = () => this.resume();
    window.on('blur', resume).on('close', resume);
    this.stopWatching = () => window.off('blur', resume).off('close', resume);
  }

  resume(): void {
    this.stopWatching?.();
    this.stopWatching = null;
    this.register();
  }

  private register(): void {
    globalShortcut.unregisterAll();
    this.problem = this.offer = null;
    if (this.keys === '') return;
    try {
      if (!globalShortcut.register(this.keys, this.onPress)) {
        this.problem = `The hotkey ${readable(this.keys)} is taken by another app. ${OTHER_WAYS}`;
      }
    } catch {
      this.problem = `"${this.keys}" is not a key combination that this system knows. ${OTHER_WAYS}`;
    }
    if (this.problem) this.offer = SPARE_HOTKEYS.find(isFree) ?? null;
  }
}
