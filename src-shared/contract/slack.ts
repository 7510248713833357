import * as z from 'zod';
import type { AccountStatus } from '../records/accounts';
import type { Instant } from '../time/day';
import { irreversible, read, task } from './define';
import * as field from './fields';
import { token } from './github';
import type { RefreshSummary } from './sources';

export interface SlackStatus {
  account: AccountStatus | null;
  consented: boolean;
  importing: boolean;
  importedAt: Instant | null;
  /** What stopped or is holding up the latest read. It clears with the next that gets through. */
  problem: string | null;
}

export const slackContract = {
  'slack.status': read<SlackStatus>()('anyone', field.nothing),
  /** Resolves to a warning, or null. */
  'slack.connect': irreversible<string | null>('Connected Slack')('user', () =>
    z.strictObject({ token: token(), keeping: z.enum(['keychain', 'memory']).default('keychain') }),
  ),
  /** Ends a running import. What it has read so far is still proposed. */
  'slack.cancel': task<null>()('user', field.nothing),
  /** Fills in pasted links and reads the threads of blocked reviews. Without an account or consent it does nothing. */
  'slack.refresh': task<RefreshSummary>()('anyone', () =>
    z.strictObject({ pastedOnly: z.boolean().default(false) }),
  ),
};
