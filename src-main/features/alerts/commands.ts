import type { alertContract } from '../../../src-shared/contract/alerts';
import type { Handlers } from '../../kernel/core/feature';
import { takeAlerts } from './alerts';
import { putBackAlerts } from './unshown-alerts';

export const alertHandlers: Handlers<typeof alertContract> = {
  'alerts.take': takeAlerts,
  'alerts.putBack': (context, { alerts }) => putBackAlerts(context, alerts),
};
