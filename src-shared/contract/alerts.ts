import * as z from 'zod';
import type { Alert } from '../rules/views';
import { write } from './define';
import * as field from './fields';

export const alertContract = {
  /** What to notify about now. Each alert is handed out once. */
  'alerts.take': write<Alert[]>('')('app', field.nothing),
  /** Returns alerts that the system did not show, so that they are handed out again. */
  'alerts.putBack': write<null>('')('app', () => z.strictObject({ alerts: z.array(z.custom<Alert>()) })),
};
