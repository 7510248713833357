import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import type { Feature } from '../../kernel/core/feature';
import { verify } from '../../kernel/store/backups';
import type { Sources } from './connections';
import type { DesktopProbe } from './desktop';

export const doctorFeature = (core: Core, sources: Sources, desktop?: DesktopProbe) =>
  ({
    longRunning: { 'doctor.checkStore': true },
    handlers: {
      'doctor.examine': async () => (await import('./examine')).examine(core, sources, desktop),
      'doctor.checkStore': () => {
        verify(core.store.db);
        return { finding: 'store-sound' };
      },
      'doctor.notify': async () => {
        if (!desktop)
          throw new AppError(
            'unavailable',
            'Only the app can show a notification. Start it with “tend show window”.',
          );
        await desktop.showTestNotification();
        return null;
      },
    },
  }) satisfies Feature;
