import { messageOf } from '../../../src-shared/errors';
import { momentAt } from '../../../src-shared/time/moment';
import type { Alert } from '../../../src-shared/rules/views';
import type { App } from '../../app';
import { notificationProblem, notify, type Notice } from './notify';
import { logFailure } from './support/log';
import { itemOfToast, toastTag } from './win32/toast-text';
import { onToastActivated } from './win32/toasts';
import type { Windows } from './windows/windows';

const SNOOZE_MS = 60 * 60_000;
const RETRY_MS = 60_000;
const PAGES = { todo: 'todos', reminder: 'reminders' };

function noticeFor({ title, body, item, page = 'today' }: Alert, tend: App, windows: Windows): Notice {
  if (!item) return { title, body, onClick: () => windows.show('window', { page }) };
  const ids = [item.id];
  const open = () => windows.show('window', { page: PAGES[item.kind], id: item.id });
  const reporting = (change: () => Promise<unknown>) => () =>
    void change().catch((error: unknown) => {
      logFailure('Acting on a notification', error);
      void notify({ title: `${item.id} was not changed`, body: messageOf(error), onClick: open });
    });
  const snooze = () => {
    const { instant, zone } = tend.clock();
    return tend.call(
      'items.snooze',
      { ids, until: momentAt(Date.parse(instant) + SNOOZE_MS, zone).local },
      'user',
    );
  };
  async function complete() {
    await tend.call('items.complete', { ids }, 'user');
    for (const { id, title, why } of await tend.call('sweep.closeQuestions', { about: ids }, 'user')) {
      void notify({
        title: `Close “${title}”?`,
        body: why,
        onClick: () => windows.show('window', { page: 'approvals' }),
        buttons: [
          {
            text: 'Close',
            onPress: reporting(() => tend.call('sweep.answer', { id, answer: 'did-it' }, 'user')),
          },
          {
            text: 'Keep open',
            onPress: reporting(() => tend.call('proposals.reject', { ids: [id] }, 'user')),
          },
        ],
      });
    }
  }
  const buttons = [
    { text: 'Done', onPress: reporting(complete) },
    { text: 'Snooze 1 hour', onPress: reporting(snooze) },
  ];
  return { tag: toastTag(tend.home, item), title, body, onClick: open, buttons };
}

/** Notifies about what has fallen due. An alert that the system does not show stays pending. */
export class Alerts {
  private showing = 0;
  private failedAt = -Infinity;

  constructor(
    private readonly tend: App,
    private readonly windows: Windows,
  ) {
    onToastActivated(({ type, actionIndex = -1, arguments: activation }) => {
      const item = itemOfToast(tend.home, activation);
      if (!item) return windows.show('window');
      const { buttons, onClick } = noticeFor({ title: '', body: '', item }, tend, windows);
      if (type === 'action') buttons?.[actionIndex]?.onPress();
      else onClick();
    });
  }

  async showDue(): Promise<void> {
    // Putting alerts back is a change, and every change leads here. The pause keeps that from looping.
    const isPaused = Math.abs(Date.now() - this.failedAt) < RETRY_MS;
    if (notificationProblem() && (isPaused || this.showing > 0)) return;
    const { tend, windows } = this;
    const hadProblem = notificationProblem();
    this.showing++;
    try {
      const alerts = await tend.call('alerts.take', {}, 'system');
      const shown = await Promise.all(alerts.map((alert) => notify(noticeFor(alert, tend, windows))));
      const failed = alerts.filter((_alert, index) => !shown[index]);
      if (failed.length > 0) {
        this.failedAt = Date.now();
        await tend.call('alerts.putBack', { alerts: failed }, 'system');
      }
    } finally {
      this.showing--;
      if (notificationProblem() !== hadProblem) windows.send({ type: 'changed' });
    }
  }
}
