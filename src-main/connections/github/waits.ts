// The pull requests and issues that todos wait for. They are fetched with the rest, but no todo follows them.
import type { RefreshSummary } from '../../../src-shared/contract/sources';
import type { Item } from '../../../src-shared/records';
import { impossible, judgeGitHubWait, type WaitVerdict } from '../../../src-shared/rules/judge-wait';
import { labelOf } from '../../../src-shared/rules/label';
import { awaitedLabel, awaitedRef, isParked, waitLine } from '../../../src-shared/rules/wait';
import type { GitHubRef } from '../../../src-shared/text/github-ref';
import { recordVerdict } from '../../features/today/settle-waits';
import type { Context } from '../../kernel/core/feature';
import { snapshots } from '../../kernel/records/github-cache';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { GONE, NOT_FOUND } from './api/failure';
import type { Fetched } from './api/types';
import { keysOf } from './keys';

/** What a todo's condition needs from GitHub. An event that has happened is not looked at again. */
export function awaitedRefs(todo: Item): GitHubRef[] {
  const ref = !todo.done && !todo.trashedAt && isParked(todo) && awaitedRef(todo.wait);
  return ref ? [ref] : [];
}

const waitDigest = ({ wait, waitState }: Item) => digest([wait, waitState?.since]);

const seenKey = ({ uid }: Item) => `github.wait:${uid}`;

/** Whether only another computer has judged this wait. Its token may see what this computer's cannot. */
const isJudgedElsewhere = (store: Store, todo: Item, key: string): boolean =>
  Boolean(todo.actedOnWait?.startsWith(waitDigest(todo))) &&
  store.recall(seenKey(todo)) === undefined &&
  !snapshots.get(store, key);

/**
 * What was acted on is remembered outside the journal, so that an Undo stands until the evidence changes. The
 * item remembers it too, for the other computers.
 */
function recordOnce(context: Context, todo: Item, verdict: WaitVerdict): Item {
  const { store } = context;
  const key = seenKey(todo);
  const seen = digest([todo.wait, todo.waitState?.since, verdict]);
  if (store.recall(key) === seen) return todo;
  store.remember(key, seen);
  const acted = `${waitDigest(todo)}.${digest(verdict)}`;
  if (todo.actedOnWait === acted) return todo;
  store.runUnjournalled('UPDATE items SET acted_on_wait = :acted WHERE uid = :uid', { uid: todo.uid, acted });
  return recordVerdict(context, todo, verdict);
}

/** Judges a todo's condition by what was just fetched. Returns the change, if it made one. */
export function applyWait(
  context: Context,
  id: string,
  { found, failed, stopped }: Fetched,
): RefreshSummary['changed'][number] | undefined {
  const { store, now } = context;
  // The user may have changed the condition while GitHub was being asked.
  const todo = items.get(store, id);
  const [key] = todo ? keysOf(store, awaitedRefs(todo)) : [];
  if (!todo?.wait || !key) return undefined;
  const snapshot = found.get(key);
  if (snapshot) snapshots.set(store, key, snapshot);
  const isMissing = !stopped && [NOT_FOUND, GONE].some((cause) => failed.get(key)?.startsWith(cause));
  if (isMissing && isJudgedElsewhere(store, todo, key)) return undefined;
  const verdict = isMissing
    ? impossible(`${awaitedLabel(todo.wait)} was deleted, or your token cannot see it`)
    : snapshot && judgeGitHubWait(todo.wait, snapshot, now);
  const [from, to] = [todo, verdict ? recordOnce(context, todo, verdict) : todo].map((each) =>
    waitLine(each),
  );
  return from === to ? undefined : { id, title: labelOf(todo).title, from: from ?? '', to: to ?? '' };
}
