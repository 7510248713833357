// The user says that something has happened. Where there is a pull request or an issue, GitHub decides.
import type { CheckedFact } from '../../../src-shared/contract/capture';
import { AppError } from '../../../src-shared/errors';
import type { Claim, StatedFact } from '../../../src-shared/language/capture/stated-fact';
import { stateOf } from '../../../src-shared/records';
import type { IssueFacts, PullFacts, PullSummary } from '../../../src-shared/records/github';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import { refIn, refLabel } from '../../../src-shared/text/github-ref';
import { keyOf, mainRefOf, refsOf } from '../../connections/github';
import type { TaskContext } from '../../kernel/core/feature';
import { snapshots } from '../../kernel/records/github-cache';
import { items } from '../../kernel/records/items';
import { latestEntry, stackSince } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';
import { findTracked, type Tracked } from './fact-subject';

type Seen = IssueFacts | PullFacts | PullSummary;
type Answer = Omit<CheckedFact, 'did'>;

const isApproved = (seen: Seen) => 'decision' in seen && seen.decision === 'approved';
const isApprovedByUser = (seen: Seen) => 'myReview' in seen && seen.myReview?.verdict === 'approved';

const HOLDS: Record<Claim, (seen: Seen) => boolean> = {
  merged: ({ state }) => state === 'merged',
  closed: ({ state }) => state !== 'open',
  done: ({ state }) => state !== 'open',
  reopened: ({ state }) => state === 'open',
  approved: (seen) => isApproved(seen) || isApprovedByUser(seen),
  'approved by you': isApprovedByUser,
};

function stateWords(seen: Seen, claim: Claim): string {
  const ref = refIn(seen.url);
  const approval = claim.startsWith('approved') ? ` and ${HOLDS[claim](seen) ? '' : 'not '}${claim}` : '';
  return `${ref ? refLabel(ref) : seen.url} is ${seen.state}${approval}`;
}

/** What the refresh has just stored about the subject. An issue is never merged or approved, but its pull requests are. */
function seenOnGitHub(store: Store, { todos: [first], ref }: Tracked, claim: Claim): Seen[] {
  const todo = items.need(store, first?.id ?? '');
  const pulls = todo.observed?.pulls ?? [];
  const about = ref ?? mainRefOf(todo);
  if (!about) return pulls;
  const facts = snapshots.get(store, keyOf(store, about))?.facts;
  if (!facts) return pulls.filter(({ url }) => keyOf(store, refIn(url) ?? about) === keyOf(store, about));
  const isAboutPulls = facts.kind === 'issue' && (claim === 'merged' || claim.startsWith('approved'));
  const standing = isAboutPulls ? pulls.filter(({ state }) => state !== 'closed') : [];
  return standing.length > 0 ? standing : [facts];
}

const standingOf = (item: ItemView) =>
  `${item.id} is ${stateOf(item)}${item.status ? ` (${item.status})` : ''}.`;

async function askGitHub({ core, actor }: TaskContext, tracked: Tracked, claim: Claim): Promise<Answer> {
  const ids = tracked.todos.map(({ id }) => id);
  const unchecked = (cause: string): Answer => ({
    outcome: 'unchecked',
    ids,
    message: `Tend could not check that on GitHub. ${cause}`,
  });
  try {
    const before = latestEntry(core.store);
    const { changed, failed } = await core.call('github.refresh', { ids }, actor);
    if (changed.length > 0) await core.bookkeep((store) => stackSince(store, before, 'github'));
    if (failed[0]) return unchecked(failed[0].error);
  } catch (error) {
    if (error instanceof AppError) return unchecked(error.message);
    throw error;
  }
  const seen = seenOnGitHub(core.store, tracked, claim);
  if (seen.length === 0) return unchecked('GitHub said nothing about it.');
  const agrees = seen.every(HOLDS[claim]);
  const states = seen.map((each) => stateWords(each, claim)).join(', ');
  const standings = ids.map((id) => standingOf(core.query('items.get', { id }, actor).item));
  return {
    outcome: agrees ? 'confirmed' : 'disagrees',
    ids,
    message: [`GitHub ${agrees ? 'agrees' : 'disagrees'}: ${states}.`, ...standings].join(' '),
  };
}

/** For an item with nothing to check on GitHub, and for “done”, which is always the user's to say. */
async function takeUsersWord({ core, actor }: TaskContext, item: ItemView, claim: Claim): Promise<Answer> {
  const { id } = item;
  const ids = [id];
  if (claim === 'closed' || claim === 'done') {
    if (isClosed(item)) return { outcome: 'recorded', ids, message: `${id} was done already.` };
    await core.call('items.complete', { ids }, actor);
    return { outcome: 'recorded', ids, message: `Completed ${id} “${item.title}”.` };
  }
  if (claim === 'reopened') await core.call('items.reopen', { ids }, actor);
  else await core.call('items.update', { id, status: claim === 'merged' ? 'Merged' : 'Approved' }, actor);
  const standing = standingOf(core.query('items.get', { id }, actor).item);
  return { outcome: 'recorded', ids, message: `${standing} It follows nothing on GitHub.` };
}

/** It never creates a todo. */
export async function checkFact(
  context: TaskContext,
  { named, subject, claim }: StatedFact,
): Promise<Answer> {
  const { core, actor } = context;
  if ('id' in subject) {
    const { item } = core.query('items.get', { id: subject.id }, actor);
    return refsOf(item).length > 0 && claim !== 'done'
      ? askGitHub(context, { todos: [item] }, claim)
      : takeUsersWord(context, item, claim);
  }
  const tracked = findTracked(core.store, subject);
  if (tracked.todos.length > 0) return askGitHub(context, tracked, claim);
  return { outcome: 'untracked', ids: [], message: `No todo tracks ${named}, so nothing has changed.` };
}
