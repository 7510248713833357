import { AppError } from '../../../src-shared/errors';
import type { Moment } from '../../../src-shared/time/moment';
import { rereadSystemZone } from '../../platform/time-zone';

const REREAD_ZONE_MS = 5000;

export type Clock = () => Moment;

/** The real time in the system's zone. `TEND_NOW` fixes it, but only for a separate data folder. */
export function systemClock(env: NodeJS.ProcessEnv): Clock {
  const fixed = env.TEND_HOME && env.TEND_NOW ? Date.parse(env.TEND_NOW) : null;
  if (Number.isNaN(fixed)) {
    throw new AppError(
      'bad-input',
      `TEND_NOW is “${env.TEND_NOW}”, not an ISO instant such as 2027-03-10T15:00:00Z.`,
    );
  }
  let zone = '';
  let zoneOffset = NaN;
  let rereadAt = Date.now();
  return () => {
    // A laptop travels, so the system is asked again every few seconds.
    if (Math.abs(Date.now() - rereadAt) > REREAD_ZONE_MS) {
      rereadSystemZone();
      rereadAt = Date.now();
      zoneOffset = NaN;
    }
    const date = new Date(fixed ?? Date.now());
    const offset = date.getTimezoneOffset();
    const local = new Date(+date - offset * 60_000).toISOString().slice(0, 16);
    return {
      instant: date.toISOString(),
      today: local.slice(0, 10),
      local,
      // Naming the zone is slow, and most commands never ask.
      get zone() {
        if (offset !== zoneOffset) {
          const named = Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
          zone = named && named !== 'Etc/Unknown' ? named : 'UTC';
          zoneOffset = offset;
        }
        return zone;
      },
    };
  };
}
