import { Notification } from 'electron';
import { assetFile } from './support/app-files';
import { logNote } from './support/log';
import { toastXml } from './win32/toast-text';
import { hasToastActivation } from './win32/toasts';

export interface Notice {
  /** Names the item on Windows, where a press on a button arrives through `onToastActivated`. */
  tag?: string;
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

/** macOS gives no answer while it asks the user for permission. */
const ANSWER_MS = 30_000;

const REMEDIES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Allow Tend in System Settings → Notifications. macOS also refuses an app that is not signed.',
  win32: 'Allow Tend in Settings → System → Notifications.',
};
const REMEDY =
  REMEDIES[process.platform] ?? 'Check that libnotify is installed and a notification service is running.';

let problem: string | null = null;

/** Why the last notification was not shown, with the remedy. Null when it was, or before the first. */
export const notificationProblem = (): string | null => problem;

/** Linux notification daemons read the body as markup, and the title as plain text. */
function plainBody(text: string): string {
  if (process.platform !== 'linux') return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function show({ tag, title, body, onClick, buttons = [] }: Notice): Promise<boolean> {
  const isTagged = tag !== undefined && hasToastActivation();
  const icon = assetFile('tray', 'clear.png');
  const labels = buttons.map(({ text }) => text);
  const notification = new Notification({
    ...(isTagged && { id: tag, toastXml: toastXml({ tag, title, body, icon, buttons: labels }) }),
    title,
    body: plainBody(body),
    ...(process.platform !== 'darwin' && { icon }),
    ...(process.platform !== 'linux' && { actions: labels.map((text) => ({ type: 'button', text })) }),
  });
  notification.on('click', onClick);
  if (!isTagged) notification.on('action', ({ actionIndex }) => buttons[actionIndex]?.onPress());
  held.add(notification);
  for (const oldest of [...held].slice(0, -MOST_HELD)) held.delete(oldest);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      // It is withdrawn, so that it does not appear beside the next attempt.
      notification.close();
      resolve(false);
    }, ANSWER_MS);
    const settle = (shown: boolean) => {
      clearTimeout(timer);
      resolve(shown);
    };
    notification.once('show', () => settle(true)).once('failed', () => settle(false));
    notification.show();
  });
}

/**
 * Shows a native notification, and resolves to whether the system took it. It opens no window, so the focus
 * stays where it is.
 */
export async function notify(notice: Notice): Promise<boolean> {
  const shown = Notification.isSupported() && (await show(notice));
  if (!shown && !problem) logNote('The system did not show a notification.');
  problem = shown ? null : `The system did not show a notification, so alerts wait until it does. ${REMEDY}`;
  return shown;
}
