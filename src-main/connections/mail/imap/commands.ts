import type { CheckedInput } from '../../../../src-shared/contract';
import type { RefreshSummary, ScanSummary } from '../../../../src-shared/contract/sources';
import type { Instant } from '../../../../src-shared/time/day';
import type { Core } from '../../../kernel/core/core';
import { ignoringAppErrors, minutesPassed, type Job } from '../../../kernel/core/scheduler';
import { setOwnAddresses } from '../own-addresses';
import { singleFlight } from '../../../platform/pace';
import type { ScannedSource } from '../../sources/source';
import { readServerAddress } from './server-address';
import { Session } from './session';

const THREAD_MINUTES = 10;
const CAPTURE_MINUTES = 1;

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
    const warnings: string[] = [];
    const { followThreads } = await import('./follow');
    const { changed } = await followThreads(core, client).catch((error: unknown) => {
      if (!client.isRefusal(error)) throw error;
      warnings.push(`Later mail could not be linked, because ${error.message}`);
      return { changed: [] };
    });
    const summary = await (await import('./flagged')).proposeFlagged(core, client);
    await session.report({ scannedAt: core.clock().instant });
    const linked = changed.map(({ id, to }) => `${id}: ${to}.`).join(' ');
    return { ...summary, warnings: [...warnings, ...summary.warnings], ...(linked && { method: linked }) };
  });
}

const capture = (session: Session, since: Instant): Promise<void> =>
  session.reading(async (client) =>
    (await import('./sent-to-self')).captureSent(session.core, client, since),
  );

/** The first look shows whether it can work, so the switch stays off if that fails. */
async function switchCapture(session: Session, on: boolean): Promise<null> {
  const capturingSince = on ? (session.health.capturingSince ?? session.core.clock().instant) : undefined;
  if (capturingSince) await capture(session, capturingSince);
  await session.report({ capturingSince });
  return null;
}

const captureJob = (session: Session): Job => ({
  name: 'mail-capture',
  isDue(last, now, resumed) {
    const { capturingSince, problem } = session.health;
    // Providers lock an account that is given a wrong password every minute.
    const minutes = problem?.includes('password') ? THREAD_MINUTES : CAPTURE_MINUTES;
    return capturingSince !== undefined && session.ready && (resumed || minutesPassed(minutes, last, now));
  },
  run() {
    const { capturingSince } = session.health;
    return capturingSince && ignoringAppErrors(capture(session, capturingSince));
  },
});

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
    jobs: [captureJob(session)],
    handlers: {
      'mail.switchCapture': (_context, { on }) => switchCapture(session, on),
      'mail.status': () => session.status(),
      'mail.connect': (_context, input) => connect(session, input),
    },
  } satisfies ScannedSource;
}
