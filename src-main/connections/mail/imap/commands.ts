import type { CheckedInput } from '../../../../src-shared/contract';
import type { RefreshSummary, ScanSummary } from '../../../../src-shared/contract/sources';
import type { Core } from '../../../kernel/core/core';
import { setOwnAddresses } from '../own-addresses';
import { singleFlight } from '../../../platform/pace';
import type { ScannedSource } from '../../sources/source';
import { readServerAddress } from './server-address';
import { Session } from './session';

const THREAD_MINUTES = 10;

async function connect(session: Session, { url, password, keeping }: CheckedInput<'mail.connect'>) {
  const api = session.account.api(url);
  const { user, host } = readServerAddress(api);
  await session.signedIn(api, password, (client) => client.mailboxes());
  await session.account.save(password, { api, keeping, login: `${user} on ${host}` });
  await session.core.bookkeep((store) => setOwnAddresses(store, [user]));
  await session.report({ consentedTo: api, problem: null });
  return null;
}

async function refresh(session: Session): Promise<RefreshSummary> {
  const { core } = session;
  const nothing = { changed: [], failed: [], fetched: 0 };
  if (!session.ready) return nothing;
  const { watchesOf } = await import('./watch');
  if (core.read('mail', watchesOf).length === 0) return nothing;
  const { followThreads } = await import('./follow');
  const { changed, fetched } = await session.reading((client) => followThreads(core, client));
  return { changed, failed: [], fetched };
}

function scan(session: Session): Promise<ScanSummary> {
  const { core } = session;
  return session.reading(async (client) => {
    // Threads come first, so that a flagged reply is evidence for its reminder and not a second one.
    const { changed } = await (await import('./follow')).followThreads(core, client);
    const summary = await (await import('./flagged')).proposeFlagged(core, client);
    await session.report({ scannedAt: core.clock().instant });
    const linked = changed.map(({ id, to }) => `${id}: ${to}.`).join(' ');
    return { ...summary, ...(linked && { method: linked }) };
  });
}

export function mailSource(core: Core) {
  const session = new Session(core);
  return {
    name: 'mail',
    status: () => session.sourceStatus(),
    schedule: ({ mailScans }) =>
      session.ready ? { refreshMinutes: THREAD_MINUTES, scans: mailScans } : null,
    check: async () => {
      if (!session.account.status() && session.account.api() === '') return 'not-set-up';
      const { url, password } = await session.connection();
      if (!session.ready) return 'not-allowed-yet';
      await session.signedIn(url, password, (client) => client.mailboxes());
      return 'connected';
    },
    refresh: singleFlight(() => refresh(session)),
    scan: singleFlight(() => scan(session)),
    addSkipped: (context, id) =>
      session.reading(async (client) => (await import('./add-skipped')).addSkipped(context, client, id)),
    consent: async () => session.report({ consentedTo: (await session.connection()).url }),
    disconnect: () => session.disconnect(),
    handlers: {
      'mail.status': () => session.status(),
      'mail.connect': (_context, input) => connect(session, input),
    },
  } satisfies ScannedSource;
}
