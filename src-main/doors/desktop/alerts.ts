import { Notification } from 'electron';
import { messageOf } from '../../../src-shared/errors';
import { momentAt } from '../../../src-shared/time/moment';
import type { Alert } from '../../../src-shared/views';
import type { App } from '../../app';
import { notify, type Notice } from './notify';
import { logFailure } from './support/log';
import type { Windows } from './windows/windows';

const SNOOZE_MS = 60 * 60_000;
const PAGES = { todo: 'todos', reminder: 'reminders' };

function noticeFor({ title, body, item, page = 'today' }: Alert, tend: App, windows: Windows): Notice {
  if (!item) return { title, body, onClick: () => windows.show('window', { page }) };
  const ids = [item.id];
  const open = () => windows.show('window', { page: PAGES[item.kind], id: item.id });
  const reporting = (change: () => Promise<unknown>) => () =>
    void change().catch((error: unknown) => {
      logFailure('Acting on a notification', error);
      notify({ title: `${item.id} was not changed`, body: messageOf(error), onClick: open });
    });
  const snooze = () => {
    const { instant, zone } = tend.clock();
    return tend.call(
      'items.snooze',
      { ids, until: momentAt(Date.parse(instant) + SNOOZE_MS, zone).local },
      'user',
    );
  };
  const buttons = [
    { text: 'Done', onPress: reporting(() => tend.call('items.complete', { ids }, 'user')) },
    { text: 'Snooze 1 hour', onPress: reporting(snooze) },
  ];
  return { title, body, onClick: open, buttons };
}

/** Notifies about whatever has fallen due since the last call. */
export async function showAlerts(tend: App, windows: Windows): Promise<void> {
  // Taking an alert marks it as shown, so none is taken on a system without notifications.
  if (!Notification.isSupported()) return;
  for (const alert of await tend.call('alerts.take', {}, 'system')) notify(noticeFor(alert, tend, windows));
}
