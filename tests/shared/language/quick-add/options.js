import { momentAt } from '../../../../src-shared/time/moment';

/** By default Wednesday 10 March 2027 at 10:00 in New York, the moment of the labelled sets. */
export const optionsAt = (
  instant = '2027-03-10T10:00:00-05:00',
  zone = 'America/New_York',
  locale = 'en-US',
) => ({
  now: momentAt(instant, zone),
  locale,
});
