import { app, Notification, type ActivationArguments } from 'electron';

const APP_ID = 'app.tend.desktop';
/** Windows starts Tend through this id when a toast is pressed. By default it would differ at each run. */
const ACTIVATOR_ID = '{6B1F0C52-8E3D-4A77-9C41-2D5E7A90B3F6}';

/** Whether presses on buttons arrive through `onToastActivated`. Electron 41 lacks that. */
export const hasToastActivation = (): boolean =>
  process.platform === 'win32' && 'handleActivation' in Notification;

/** Must run before the first notification. */
export function registerForToasts(): void {
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath);
  if (hasToastActivation()) app.setToastActivatorCLSID(ACTIVATOR_ID);
}

/** Hears every press on a toast, also the one that started Tend. The app must be ready. */
export function onToastActivated(listener: (details: ActivationArguments) => void): void {
  if (!hasToastActivation()) return;
  Notification.handleActivation(listener);
  // That only stores the listener. Electron begins to take presses from Windows when it is first asked this.
  Notification.isSupported();
}
