import type { Check, Examination } from '../rules/doctor/report';
import { task } from './define';
import * as field from './fields';

export const doctorContract = {
  /** Runs every check. It signs in to each service that the user has connected, and changes no record. */
  'doctor.examine': task<Examination>()('user', field.nothing),
  /** Reads the whole store, to find damage. */
  'doctor.checkStore': task<Check>()('app', field.nothing),
  /** Shows a notification, even in quiet hours or when notifications are off. */
  'doctor.notify': task<null>()('user', field.nothing),
};
