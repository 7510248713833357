import { globalShortcut, type BrowserWindow } from 'electron';

const OTHER_WAYS = 'Choose another in Settings, or run "tend show add".';

const readable = (keys: string) =>
  keys.replace(/CommandOrControl|CmdOrCtrl/i, process.platform === 'darwin' ? 'Cmd' : 'Ctrl');

/** The global hotkey for quick-add. */
export class Hotkey {
  /** Why the hotkey does not work, for the user; null when it does. */
  problem: string | null = null;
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
    this.problem = null;
    if (this.keys === '') return;
    try {
      if (!globalShortcut.register(this.keys, this.onPress)) {
        this.problem = `The hotkey ${readable(this.keys)} is taken by another app. ${OTHER_WAYS}`;
      }
    } catch {
      this.problem = `"${this.keys}" is not a key combination that this system knows. ${OTHER_WAYS}`;
    }
  }
}
