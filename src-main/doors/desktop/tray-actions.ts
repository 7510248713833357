import type { MenuItemConstructorOptions } from 'electron';
import { messageOf } from '../../../src-shared/errors';
import type { App } from '../../app';
import { notify } from './notify';
import { logFailure } from './support/log';
import type { Surfaces } from './windows/windows';

/** Work that the tray's menu starts. It opens no window, so a failure comes as a notification. */
export function errands(tend: App, surfaces: Surfaces): MenuItemConstructorOptions[] {
  const errand = (label: string, work: () => Promise<unknown>) => ({
    label,
    click: () =>
      void work().catch((error: unknown) => {
        logFailure(label, error);
        notify({
          title: `${label}: it failed`,
          body: messageOf(error),
          onClick: () => surfaces.show('window'),
        });
      }),
  });
  return [
    errand('Refresh from GitHub', () => tend.call('sources.refresh', {}, 'user')),
    errand('Sweep reminders', () => tend.call('sweep.run', { announce: true }, 'user')),
  ];
}
