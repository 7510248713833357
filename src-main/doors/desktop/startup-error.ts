import { app, dialog } from 'electron';
import { messageOf } from '../../../src-shared/errors';
import { localOf } from '../../../src-shared/time/moment';
import { fullDue } from '../../../src-shared/time/date-words';
import { systemClock } from '../../kernel/core/clock';
import { dataFolder } from '../../platform/environment';
import { listBackups } from '../../kernel/store/backups';
import { isUnusable } from '../../kernel/store/failures';

/** Shows the error in a dialog. Returns true if the user pressed the `offer` button. */
function showErrorDialog(detail: string, offer?: string): boolean {
  console.error(`tend: ${detail}`);
  const buttons = offer ? ['Quit', offer] : ['Quit'];
  const title = 'Tend cannot start';
  const options = { title, message: title, detail, buttons, defaultId: 0, cancelId: 0 };
  return dialog.showMessageBoxSync({ type: 'error', ...options }) === 1;
}

/** Offers each backup in turn, from the newest, until one is restored or the user gives up. */
async function offerBackups(problem: string): Promise<boolean> {
  const home = dataFolder(process.env);
  const now = systemClock(process.env)();
  const { recover } = await import('../../features/backups/recover');
  for (const { id, at } of listBackups(home)) {
    const offer = `Restore backup ${id}, of ${fullDue(localOf(at, now.zone))}`;
    if (!showErrorDialog(`${problem}\n\nA restore keeps the present file in the same folder.`, offer))
      return false;
    try {
      await recover(home, id, now);
      return true;
    } catch (error) {
      problem = messageOf(error);
    }
  }
  return showErrorDialog(problem);
}

export async function refuseToStart(error: unknown): Promise<void> {
  await app.whenReady();
  const problem = messageOf(error);
  const restored = isUnusable(error)
    ? await offerBackups(problem).catch(() => showErrorDialog(problem))
    : showErrorDialog(problem);
  if (restored) app.relaunch();
  app.exit(restored ? 0 : 1);
}
