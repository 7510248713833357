import type { LookedUp } from '../../../src-shared/contract/github';
import { refIn } from '../../../src-shared/text/github-ref';
import { snapshots } from '../../kernel/records/github-cache';
import { keyOf } from './keys';
import { isOnHost } from './links';
import type { Session } from './session';

/** What GitHub says of pull requests and issues that no todo follows yet. Those that it cannot answer for are left out. */
export async function lookUp(session: Session, urls: string[]): Promise<Record<string, LookedUp>> {
  const { core, account } = session;
  if (account.status() === null || session.isPaused()) return {};
  const wanted = urls.flatMap((url) => {
    const ref = refIn(url);
    if (!ref || !isOnHost(ref, account.api())) return [];
    const key = keyOf(core.store, ref);
    return [{ ...ref, url, key, known: snapshots.get(core.store, key) ?? null }];
  });
  const { found } = await session.fetch([...new Map(wanted.map((each) => [each.key, each])).values()]);
  return Object.fromEntries(
    wanted.flatMap(({ url, key }) => {
      const facts = found.get(key)?.facts;
      return facts ? [[url, { title: facts.title, isMyPull: facts.kind === 'pull' && facts.mine }]] : [];
    }),
  );
}
