import type { GitHubStatus } from '../../../src-shared/contract/github';
import { plural } from '../../../src-shared/text';
import { daysBetween } from '../../../src-shared/time/day';
import { localOf, type Moment } from '../../../src-shared/time/moment';
import type { TokenNotes } from './api/types';

const DAYS_OF_NOTICE = 7;

function expiryWarning(expiresAt: TokenNotes['expiresAt'], now: Moment): string | null {
  if (!expiresAt || expiresAt <= now.instant) return null;
  const days = daysBetween(localOf(now.instant, now.zone), localOf(expiresAt, now.zone));
  if (days > DAYS_OF_NOTICE) return null;
  const when = ['today', 'tomorrow'][days] ?? `in ${plural(days, 'day')}`;
  return `Your GitHub token expires ${when}. Make a new one, and give it to Tend.`;
}

/** What the user should know of a token that still works. One that Tend can renew may expire unannounced. */
export function tokenWarnings(notes: TokenNotes, isRenewed: boolean, now: Moment): GitHubStatus['warnings'] {
  return {
    signOn: notes.lacksSignOn
      ? 'GitHub hides the pull requests of an organisation that uses single sign-on. Authorise your token for it with Configure SSO, in GitHub’s token settings.'
      : null,
    expiry: isRenewed ? null : expiryWarning(notes.expiresAt, now),
  };
}
