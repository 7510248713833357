import type { BrowserWindow } from 'electron';

/** Windows leaves the keyboard with a window that is only hidden. Call this first, to pass the focus on. */
export function returnFocus(window: BrowserWindow): void {
  if (process.platform === 'win32' && window.isFocused()) window.blur();
}
