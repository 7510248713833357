import type { MenuItemConstructorOptions } from 'electron';
import { messageOf } from '../../../src-shared/errors';
import type { App } from '../../app';
import { notify } from './notify';
import { logFailure } from './support/log';
import type { Windows } from './windows/windows';

/**
 * The entries of the tray's menu that run a command. They open no window, so a failure is shown as a
 * notification.
 */
export function trayActions(tend: App, windows: Windows, hasGitHub: boolean): MenuItemConstructorOptions[] {
  const trayAction = (label: string, work: () => Promise<unknown>) => ({
    label,
    click: () =>
      void work().catch((error: unknown) => {
        logFailure(label, error);
        void notify({
          title: `${label}: it failed`,
          body: messageOf(error),
          onClick: () => windows.show('window'),
        });
      }),
  });
  return [
    ...(hasGitHub ? [trayAction('Refresh from GitHub', () => tend.call('sources.refresh', {}, 'user'))] : []),
    trayAction('Sweep reminders', () => tend.call('sweep.run', { notify: true }, 'user')),
  ];
}
