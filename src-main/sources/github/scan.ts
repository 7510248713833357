import type { ScanSummary } from '../../../src-shared/contract/sources';
import { keyOf, refIn } from '../../../src-shared/github-ref';
import type { ScanHit } from '../../../src-shared/records/github';
import { defaultPriority, guidelineKind } from '../../../src-shared/todos/guidelines';
import type { Context } from '../../core/feature';
import { viewProposal } from '../../proposals/list';
import { commandOf, decide, offer, wasRejected, withdraw } from '../../proposals/offer';
import { PENDING, proposals } from '../../records/proposals';
import { readSettings } from '../../records/settings';
import { todos } from '../../records/todos';
import { coveredBy, proposalKeyOf, trackedKeys } from './links';
import type { Session } from './session';

const KINDS = {
  review: { type: 'Review', status: 'Pending', why: 'You were asked directly' },
  issue: { type: 'Issue', status: 'Open', why: 'Assigned to you' },
  pull: { type: 'PR', status: 'Open', why: 'Your open pull request' },
} as const;

function proposeHits(context: Context, hits: ScanHit[], complete: boolean): Omit<ScanSummary, 'warnings'> {
  const { store } = context;
  const { guidelines } = readSettings(store);
  const tracked = trackedKeys(store);
  const summary: Omit<ScanSummary, 'warnings'> = { proposals: [], skipped: [] };
  const seen = new Set<string>();
  for (const { kind, url, title, draft, closes } of hits) {
    const ref = refIn(url);
    if (!ref) continue;
    const key = proposalKeyOf(ref);
    seen.add(key);
    const parents = kind === 'pull' ? closes.flatMap((issue) => refIn(issue) ?? []) : [];
    const owner = [ref, ...parents].map((each) => tracked.get(keyOf(each))).find(Boolean);
    if (owner || wasRejected(store, key)) {
      summary.skipped.push({ title, why: owner ? `Tracked by ${owner.id}` : 'You refused it before' });
      continue;
    }
    const { type, why } = KINDS[kind];
    const status = draft ? 'Draft' : KINDS[kind].status;
    const description = `${ref.owner}/${ref.repo}#${ref.number} ${title}`;
    const priority = defaultPriority(guidelines, guidelineKind(type, status));
    const command = commandOf('todos.add', { description, type, status, priority, links: [url] });
    const offered = offer(context, { source: 'github', key, title, why, verb: 'add', command });
    if (offered) summary.proposals.push(viewProposal(context, offered));
  }
  // What a whole scan no longer finds has been merged, closed or handed to someone else.
  for (const stale of complete
    ? proposals.where(store, `${PENDING} AND source = 'github' AND verb = 'add'`)
    : []) {
    if (!seen.has(stale.key)) decide(context, stale, 'withdrawn');
  }
  return summary;
}

export async function scan(session: Session): Promise<ScanSummary> {
  const { core } = session;
  const client = await session.client();
  const { hits, warnings } = await client.scan(readSettings(core.store).githubOwners);
  if (client.budget) await session.report({ budget: client.budget });
  const found = await core.write({ command: 'github.scan', action: '', actor: 'github' }, (context) =>
    proposeHits(context, hits, warnings.length === 0),
  );
  return { ...found, warnings };
}

/** Runs after every write: what has come to be tracked needs no proposal. */
export function withdrawTracked(context: Context): void {
  const { store } = context;
  if (
    !store.entry.touched.has(todos.name) ||
    store.count(`proposals WHERE ${PENDING} AND verb = 'add'`) === 0
  )
    return;
  for (const id of todos.touched(store)) {
    const todo = todos.get(store, id);
    for (const ref of todo ? coveredBy(todo) : []) withdraw(context, proposalKeyOf(ref));
  }
}
