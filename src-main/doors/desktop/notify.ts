import { Notification } from 'electron';
import { assetFile } from './support/app-files';
import { logNote } from './support/log';

export interface Notice {
  title: string;
  body: string;
  onClick: () => void;
  /** Shown where the system has buttons, which Linux has not. */
  buttons?: { text: string; onPress: () => void }[];
}

/**
 * A notification that is garbage-collected stops reporting clicks, so references are kept here. Its `close`
 * event may never come, so the oldest are dropped instead.
 */
const held = new Set<Notification>();
const MOST_HELD = 100;

/** Linux notification daemons read the body as markup, and the title as plain text. */
function plainBody(text: string): string {
  if (process.platform !== 'linux') return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Shows a native notification. It opens no window, so the focus stays where it is. */
export function notify({ title, body, onClick, buttons = [] }: Notice): void {
  const notification = new Notification({
    title,
    body: plainBody(body),
    ...(process.platform !== 'darwin' && { icon: assetFile('tray', 'clear.png') }),
    ...(process.platform !== 'linux' && { actions: buttons.map(({ text }) => ({ type: 'button', text })) }),
  });
  notification.on('click', onClick);
  notification.on('action', ({ actionIndex }) => buttons[actionIndex]?.onPress());
  notification.on('failed', () => logNote('The system did not show a notification.'));
  held.add(notification);
  for (const oldest of [...held].slice(0, -MOST_HELD)) held.delete(oldest);
  notification.show();
}
