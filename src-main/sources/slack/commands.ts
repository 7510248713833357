import manifest from '../../../assets/slack-manifest.json';
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { messageKey } from '../../../src-shared/slack';
import { plural } from '../../../src-shared/text';
import type { Core } from '../../core/core';
import type { Context, Feature } from '../../core/feature';
import { minutesPassed, tolerating, type Job } from '../../core/scheduler';
import { queueAlert } from '../../items/alerts';
import { shared } from '../../platform/pace';
import { withdraw } from '../../proposals/offer';
import { PENDING } from '../../records/proposals';
import { readSettings } from '../../records/settings';
import { todos } from '../../records/todos';
import { messagesOf } from './known';
import { Session } from './session';

const THREAD_MINUTES = 10;
const SCAN_MINUTES = 60;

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
  session.report();
  const granted = response_metadata?.scopes;
  const missing = granted
    ? manifest.oauth_config.scopes.user.filter((scope) => !granted.includes(scope))
    : [];
  return missing.length > 0
    ? `The token lacks ${missing.join(', ')}. Add that to your Slack app and reinstall it.`
    : null;
}

function jobs(session: Session): Job[] {
  const { core } = session;
  async function scanAndTell() {
    const { proposals } = await core.call('slack.scan', {}, 'system');
    if (proposals.length === 0) return;
    const body = `${plural(proposals.length, 'new item')} to approve`;
    queueAlert(core.store, 'slack-scan', { title: 'Saved in Slack', body, item: null, page: 'approvals' });
  }
  return [
    {
      name: 'slack',
      isDue: (last, now, resumed) => session.ready && (resumed || minutesPassed(THREAD_MINUTES, last, now)),
      run: () => tolerating(core.call('slack.refresh', {}, 'system')),
    },
    {
      name: 'slack-scan',
      isDue: (last, now) =>
        session.ready && readSettings(core.store).slackScans && minutesPassed(SCAN_MINUTES, last, now),
      run: () => tolerating(scanAndTell()),
    },
  ];
}

/** A message that has come to be tracked needs no proposal. */
function withdrawTracked(context: Context): void {
  const { store } = context;
  if (
    !store.entry.touched.has(todos.name) ||
    store.count(`proposals WHERE ${PENDING} AND source = 'slack'`) === 0
  )
    return;
  for (const todo of todos.touched(store).flatMap((id) => todos.get(store, id) ?? [])) {
    for (const message of messagesOf(todo)) withdraw(context, messageKey(message));
  }
}

export function slackFeature(core: Core): Feature {
  const session = new Session(core);
  const scan = shared(async () => {
    const { signal } = (session.importing = new AbortController());
    try {
      return await session.reading(async (slack) => (await import('./scan')).scan(session, slack), signal);
    } finally {
      session.importing = null;
      session.report({});
    }
  });
  return {
    jobs: jobs(session),
    afterWrite: withdrawTracked,
    handlers: {
      'slack.status': () => session.status(),
      'slack.connect': (_context, input) => connect(session, input),
      'slack.disconnect': async () => {
        session.importing?.abort();
        await session.account.forget();
        session.report();
        return null;
      },
      'slack.consent': async () => {
        await session.account.connection();
        session.report({ consented: true });
        return null;
      },
      'slack.scan': () => scan(),
      'slack.cancel': () => (session.importing?.abort(), null),
      'slack.refresh': async (_context, { pastedOnly }) =>
        session.ready
          ? (await import('./refresh')).refresh(session, pastedOnly)
          : { changed: [], failed: [], fetched: 0 },
    },
  };
}
