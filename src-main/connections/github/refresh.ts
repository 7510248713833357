import type { RefreshSummary } from '../../../src-shared/contract/sources';
import type { Item } from '../../../src-shared/records';
import { labelOf } from '../../../src-shared/rules/label';
import { shorten } from '../../../src-shared/text';
import type { GitHubRef } from '../../../src-shared/text/github-ref';
import { queueAlert } from '../../features/alerts/alerts';
import { snapshots } from '../../kernel/records/github-cache';
import { items, needEditable, WITH_WAIT } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { batches, pacer } from '../../platform/pace';
import type { Fetched, Wanted } from './api/types';
import { applyFacts } from './apply';
import { rememberFlakes } from './flakes';
import { keyOf, keysOf } from './keys';
import { hostOf, isOnHost, LINKED_TYPES, refsOf } from './links';
import type { Session } from './session';
import { applyWait, awaitedRefs } from './waits';

const APPLIED_AT_ONCE = 10;
const FIRST_WAIT_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 30 * 60;

/** A done todo is still watched while GitHub could reopen it, which a merged pull request rules out. */
const isWatched = ({ done, type, observed }: Item) =>
  done === null || (type !== 'Workstream' && (type === 'Issue' || observed?.pulls[0]?.state !== 'merged'));

const fetchedRefs = (todo: Item): GitHubRef[] => [...refsOf(todo), ...awaitedRefs(todo)];

const LINKED_OR_WAITING = `id IN (SELECT id FROM items WHERE ${LINKED_TYPES} UNION SELECT id FROM items WHERE ${WITH_WAIT})`;

function chooseTodos(store: Store, ids: string[] | undefined): Item[] {
  const chosen =
    ids?.map((id) => needEditable(items.get(store, id), id)) ??
    items.where(store, `${LINKED_OR_WAITING} AND trashed_at IS NULL`).filter(isWatched);
  return chosen.filter((todo) => fetchedRefs(todo).length > 0);
}

/** Drops the snapshots that no todo needs. The rest stay, so that their details remain readable offline. */
export function forgetUntracked(store: Store): void {
  const keys = JSON.stringify(keysOf(store, items.where(store, LINKED_OR_WAITING).flatMap(fetchedRefs)));
  store.run('DELETE FROM github_snapshots WHERE id NOT IN (SELECT value FROM json_each(:keys))', { keys });
}

async function fetchFor(session: Session, chosen: Item[], force: boolean): Promise<Fetched> {
  const { account, core } = session;
  const wanted = new Map<string, Wanted>();
  for (const ref of chosen.flatMap(fetchedRefs).filter((each) => isOnHost(each, account.api()))) {
    const key = keyOf(core.store, ref);
    const known = snapshots.get(core.store, key) ?? null;
    wanted.set(key, { key, owner: ref.owner, repo: ref.repo, number: ref.number, known, force });
  }
  return session.fetch([...wanted.values()]);
}

function failureOf({ account, core }: Session, refs: GitHubRef[], { failed }: Fetched): string | undefined {
  const api = account.api();
  const elsewhere = refs.find((ref) => !isOnHost(ref, api));
  if (elsewhere) return `It is on ${elsewhere.host}, and Tend is connected to ${hostOf(api)}.`;
  return refs.map((ref) => failed.get(keyOf(core.store, ref))).find(Boolean);
}

/** Says that a todo was reopened or woken. New moves are announced by `takeMoveAlerts`. */
function announce(store: Store, { id, kind }: Item, news: string): void {
  const title = shorten(labelOf(items.need(store, id)).title, 80);
  queueAlert(store, id, { title, body: news, item: { kind, id } });
}

/**
 * How long to leave GitHub alone. Each failure in a row doubles the wait, since GitHub charges for requests that time
 * out. A lost connection costs GitHub nothing, so it brings no wait.
 */
function secondsToWait(stopped: Fetched['stopped'], waitsInARow: number): number | null {
  if (!stopped || !(stopped.trouble === 'rate-limit' || stopped.slow || (stopped.status ?? 0) >= 500))
    return null;
  const doubled = Math.min(FIRST_WAIT_SECONDS * 2 ** waitsInARow, LONGEST_WAIT_SECONDS);
  return Math.max(doubled, stopped.retryAfterSeconds ?? 0);
}

function reportHealth(
  session: Session,
  { stopped, budget, found }: Fetched,
  { failed }: RefreshSummary,
  only?: Item[],
): Promise<void> {
  const { instant } = session.core.clock();
  const others = only
    ? Object.entries(session.health.failures).filter(([id]) => !only.some((todo) => todo.id === id))
    : [];
  const own = failed
    .filter(({ error }) => error !== stopped?.message)
    .map(({ id, error }) => [id, error] as const);
  const { waitsInARow = 0 } = session.health;
  const wait = secondsToWait(stopped, waitsInARow);
  return session.report({
    problem: stopped?.message ?? null,
    trouble: stopped?.trouble ?? null,
    resumeAt: wait === null ? null : new Date(Date.parse(instant) + wait * 1000).toISOString(),
    waitsInARow: wait === null ? 0 : waitsInARow + 1,
    failures: Object.fromEntries([...others, ...own]),
    ...(budget && { budget }),
    ...(!only && !stopped && (found.size > 0 || failed.length === 0) && { checkedAt: instant }),
  });
}

/** Fetches first, then rereads each todo and writes. Call it in the session's turn. */
export async function refresh(session: Session, ids?: string[]): Promise<RefreshSummary> {
  const { core, account } = session;
  const { store } = core;
  const chosen = chooseTodos(store, ids);
  const fetch = () => fetchFor(session, chosen, ids !== undefined);
  const fetched = await session.reporting(fetch, { trouble: 'token' });

  const summary: RefreshSummary = { changed: [], failed: [], fetched: fetched.found.size };
  const pace = pacer();
  for (const batch of batches(chosen, APPLIED_AT_ONCE)) {
    await core.write({ command: 'github.refresh', action: 'Updated', actor: 'github' }, (context) => {
      for (const todo of batch) {
        const failure = failureOf(session, fetchedRefs(todo), fetched);
        if (failure) summary.failed.push({ id: todo.id, error: failure });
        if (awaitedRefs(todo).some((ref) => isOnHost(ref, account.api())))
          summary.changed.push(...[applyWait(context, todo.id, fetched) ?? []].flat());
        if (refsOf(todo).length === 0) continue;
        const error = failureOf(session, refsOf(todo), fetched);
        // A passing fault must not make a workstream look as if it had gone backwards.
        if (error && (fetched.stopped || !refsOf(todo).every((ref) => isOnHost(ref, account.api()))))
          continue;
        for (const key of keysOf(store, refsOf(todo))) {
          const snapshot = fetched.found.get(key);
          if (snapshot) snapshots.set(store, key, snapshot);
          rememberFlakes(store, snapshot?.details ?? []);
        }
        const { change, news, newMove } =
          applyFacts(context, todo, (key) => fetched.found.get(key)?.facts, session.planningSince(todo.id)) ??
          {};
        if (change) summary.changed.push(change);
        else if (newMove)
          (summary.requests ??= []).push({ id: todo.id, title: labelOf(todo).title, what: newMove });
        if (news && core.scheduler.started) announce(store, todo, news);
      }
    });
    await pace();
  }
  await reportHealth(session, fetched, summary, ids && chosen);
  return summary;
}
