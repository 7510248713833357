// "Follow my pull requests": each open pull request of the user's becomes a todo, once.
import type { RefreshSummary } from '../../../src-shared/contract/sources';
import { isAmong } from '../../../src-shared/records/request-rules';
import { pullStatus } from '../../../src-shared/rules/pulls';
import { refIn, type GitHubRef } from '../../../src-shared/text/github-ref';
import { trackingUid } from '../../features/items/edit';
import { wasRejected } from '../../features/proposals/offer';
import { snapshots } from '../../kernel/records/github-cache';
import { items } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import { wasAdded } from '../../kernel/store/free-uid';
import type { Store } from '../../kernel/store/store';
import type { OwnPull } from './api/own-pulls';
import { applyFacts } from './apply';
import { keyOf, proposalKeyOf } from './keys';
import { descriptionOf, trackedKeys } from './links';
import type { Session } from './session';

/** The keys of the pull requests that have had a todo. They are outside the journal, so Undo leaves them. */
const HAD_TODO = 'github.hadTodo';

type Found = OwnPull & { ref: GitHubRef; key: string };

const hadTodo = (store: Store) => store.recall<string[]>(HAD_TODO) ?? [];

function rememberTracked(store: Store, pulls: Found[]): void {
  const tracked = trackedKeys(store);
  const keys = pulls.flatMap(({ key }) => (tracked.has(key) ? key : []));
  store.remember(HAD_TODO, [...new Set([...hadTodo(store), ...keys])]);
}

/** Leaves out what the user has had or refused, and what belongs to the todo of an issue that it closes. */
function newAmong(store: Store, pulls: Found[]): Found[] {
  const { githubFollow, githubOwners } = readSettings(store);
  const [tracked, had] = [trackedKeys(store), new Set(hadTodo(store))];
  const isOpenIssue = (url: string) => {
    const ref = refIn(url);
    return ref && tracked.get(keyOf(store, ref))?.done === null;
  };
  return pulls.filter(
    ({ ref, key, closes }) =>
      githubFollow &&
      (githubOwners.length === 0 || isAmong(githubOwners, ref.owner)) &&
      !tracked.has(key) &&
      !had.has(key) &&
      !closes.some(isOpenIssue) &&
      !wasAdded(store, items, trackingUid(ref)) &&
      !wasRejected(store, proposalKeyOf(store, ref)),
  );
}

/** Adds the todos together with their facts, so that however many there are, they are one entry in Activity. */
export async function followPulls(session: Session): Promise<RefreshSummary['changed']> {
  const { core } = session;
  const { store } = core;
  if (!readSettings(store).githubFollow) return [];
  const pulls = (await (await session.client()).ownPulls()).flatMap((pull) => {
    const ref = refIn(pull.url);
    return ref ? { ...pull, ref, key: keyOf(store, ref) } : [];
  });
  const wanted = newAmong(store, pulls).map(({ ref, key }) => ({ ...ref, key, known: null }));
  const { found, stopped } = await session.fetch(wanted);
  if (stopped) throw stopped;
  return core.write({ command: 'github.refresh', action: 'Added', actor: 'github' }, (context) => {
    const added = newAmong(store, pulls).flatMap(({ ref, key, url, title }) => {
      const snapshot = found.get(key);
      // A search can lag behind a merge.
      if (snapshot?.facts.kind !== 'pull' || snapshot.facts.state !== 'open') return [];
      const status = pullStatus(snapshot.facts);
      const description = descriptionOf(ref, title);
      const { id } = context.run('items.add', { description, type: 'PR', status, links: [url] });
      snapshots.set(store, key, snapshot);
      applyFacts(context, items.need(store, id), () => snapshot.facts, null);
      return { id, title, from: '', to: status };
    });
    rememberTracked(store, pulls);
    return added;
  });
}
