import { WebAPIHTTPError, WebAPIPlatformError, WebAPIRateLimitedError } from '@slack/web-api';
import { AppError } from '../../../src-shared/errors';
import { plural } from '../../../src-shared/text';
import { networkFailureIn } from '../../platform/network/failure';

/** A failure of one call. After one that `stops`, no other call would fare better. */
export class SlackFailure extends AppError {
  constructor(
    message: string,
    readonly reason: string,
    readonly stops = false,
  ) {
    super('unavailable', message);
  }
}

/** When an answer is not JSON, the SDK puts its whole body where the code would be. */
const ERROR_CODE = /^\w{1,100}$/;
const TOKEN_TROUBLE = /^(?:invalid_auth|not_authed|token_revoked|token_expired|account_inactive)$/;
const UNREADABLE = /^(?:channel_not_found|not_in_channel|access_denied|no_permission)$/;

export const deleted = () => new SlackFailure('The message has been deleted.', 'deleted');
export const cancelled = () => new SlackFailure('The import was cancelled.', 'cancelled', true);

function refusal({ error = '', needed }: { error?: string; needed?: string }): SlackFailure {
  if (!ERROR_CODE.test(error)) {
    return new SlackFailure(
      'The answer did not look like Slack’s. Slack may be down, or a proxy or a sign-in page may be in the way.',
      'unreadable',
      true,
    );
  }
  if (TOKEN_TROUBLE.test(error)) {
    return new SlackFailure(
      'Slack rejected the token. It may be mistyped or revoked: give Tend a new one in Settings.',
      error,
      true,
    );
  }
  if (error === 'missing_scope') {
    return new SlackFailure(
      `The Slack token lacks the scope ${needed ?? 'for this'}. Add it to your Slack app and reinstall that.`,
      error,
    );
  }
  if (error === 'not_allowed_token_type')
    return new SlackFailure('Slack needs a user token for this, which starts with xoxp-.', error);
  if (error === 'thread_not_found' || error === 'message_not_found') return deleted();
  if (error === 'ratelimited') return limited(60);
  return new SlackFailure(
    UNREADABLE.test(error)
      ? 'Its channel cannot be read.'
      : `Slack answered “${error.replaceAll('_', ' ')}”.`,
    error,
  );
}

const limited = (seconds: number) =>
  new SlackFailure(
    `Slack is limiting requests. Try again in ${plural(Math.ceil(seconds / 60) || 1, 'minute')}.`,
    'rate-limit',
    true,
  );

export function explain(error: unknown): SlackFailure {
  if (error instanceof WebAPIPlatformError) return refusal(error.data);
  if (error instanceof WebAPIRateLimitedError) return limited(error.retryAfter);
  if (error instanceof WebAPIHTTPError)
    return new SlackFailure(`Slack answered with HTTP ${error.statusCode}.`, 'http');
  const message = networkFailureIn(error)?.message ?? 'Slack cannot be reached. Check the connection.';
  return new SlackFailure(message, 'offline', true);
}
