import manifest from '../../../assets/slack-manifest.json';
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { messageAt, messageKey } from '../../../src-shared/text/slack';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { singleFlight } from '../../platform/pace';
import { withdraw } from '../../features/proposals/offer';
import { changedWhilePending } from '../sources/changed-items';
import type { ScannedSource } from '../sources/source';
import { addMessage, fillMessage } from './capture';
import { messagesOf } from './known';
import { Session } from './session';

const THREAD_MINUTES = 10;

const missingScopes = (granted: string[] | undefined): string[] =>
  granted ? manifest.oauth_config.scopes.user.filter((scope) => !granted.includes(scope)) : [];

async function connect(
  session: Session,
  { token, keeping }: CheckedInput<'slack.connect'>,
): Promise<string | null> {
  if (/^(?:xoxb|xapp)-/.test(token)) {
    throw new AppError(
      'bad-input',
      'That is an app’s own token. Tend needs the User OAuth Token, which starts with xoxp-.',
    );
  }
  const api = session.account.api();
  const { user, team, response_metadata } = await (await session.client({ token, api })).whoAmI();
  await session.account.save(token, { api, keeping, login: [user, team].filter(Boolean).join(' in ') });
  await session.report();
  const missing = missingScopes(response_metadata?.scopes);
  return missing.length > 0
    ? `The token lacks ${missing.join(', ')}. Add that to your Slack app and reinstall it.`
    : null;
}

/** A message that has come to be tracked needs no proposal. */
function withdrawTracked(context: Context): void {
  for (const message of changedWhilePending(context.store, `source = 'slack'`).flatMap(messagesOf))
    withdraw(context, messageKey(message));
}

export function slackSource(core: Core) {
  const session = new Session(core);
  const scan = singleFlight(async () => {
    const { signal } = (session.importing = new AbortController());
    try {
      return await session.reading(async (slack) => (await import('./scan')).scan(session, slack), signal);
    } finally {
      session.importing = null;
      await session.report({});
    }
  });
  const refresh = async (pastedOnly = false) =>
    session.ready
      ? (await import('./refresh')).refresh(session, pastedOnly)
      : { changed: [], failed: [], fetched: 0 };

  return {
    name: 'slack',
    status: () => session.sourceStatus(),
    schedule: ({ slackScans }) =>
      session.ready ? { refreshMinutes: THREAD_MINUTES, scans: slackScans } : null,
    links: {
      recognise: ({ kind, links }) => kind === 'todo' && links.some(messageAt),
      add: addMessage,
      fill: fillMessage,
    },
    check: async () => {
      if (!session.account.status()) return 'not-set-up';
      const { response_metadata } = await (await session.client(await session.account.connection())).whoAmI();
      return missingScopes(response_metadata?.scopes).length > 0 ? 'lacks-scopes' : 'connected';
    },
    refresh,
    scan,
    addSkipped: (context, id) =>
      session.reading(async (slack) => (await import('./scan')).addSkipped(context, slack, id)),
    consent: async () => {
      await session.account.connection();
      await session.report({ consented: true });
    },
    disconnect: () => (session.importing?.abort(), session.disconnect()),
    afterWrite: withdrawTracked,
    handlers: {
      'slack.status': () => session.status(),
      'slack.connect': (_context, input) => connect(session, input),
      'slack.cancel': () => (session.importing?.abort(), null),
      'slack.refresh': (_context, { pastedOnly }) => refresh(pastedOnly),
    },
  } satisfies ScannedSource;
}
