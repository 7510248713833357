import { AppError } from '../../src-shared/errors';
import { momentAt, type Moment } from '../../src-shared/time/moment';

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
  let zoneReadAt = -Infinity;
  return () => {
    // Asking for the zone is slow, but a laptop does travel.
    if (performance.now() - zoneReadAt > 10_000) {
      const named = Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
      zone = named && named !== 'Etc/Unknown' ? named : 'UTC';
      zoneReadAt = performance.now();
    }
    return momentAt(fixed ?? Date.now(), zone);
  };
}
