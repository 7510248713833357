import type { RefreshSummary } from '../../../src-shared/contract/sources';
import { refLabel } from '../../../src-shared/text/github-ref';
import { plural, shorten } from '../../../src-shared/text';
import { addDays } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { queueAlert } from '../../features/alerts/alerts';
import { pendingFor } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { Failure } from './api/failure';
import type { Watched } from './api/watch';
import { followPulls } from './follow';
import type { Session } from './session';
import { proposeRequests } from './watch-propose';
import { describeRequest, MENTION_DAYS, readWatched, saveWatched, type OpenRequest } from './watch-requests';

const MOST_NAMED = 3;

function announce(store: Store, requests: OpenRequest[]): void {
  const lines = requests
    .slice(-MOST_NAMED)
    .map(
      ({ kind, by, team, ref, title }) =>
        `${by} ${kind === 'review' ? `asked ${team ?? 'you'} to review` : 'mentioned you in'} ${refLabel(ref)}: ${shorten(title, 80)}`,
    );
  queueAlert(store, 'github-requests', {
    title: plural(requests.length, 'new request'),
    body: lines.join('\n'),
    item: null,
  });
}

/** Stores what was found, and brings the suggestions in line with it. Undefined clears them. It returns the new ones. */
export function recordWatched(core: Core, watched: Watched | undefined): Promise<RefreshSummary['requests']> {
  return core.write({ command: 'sources.scan', action: '', actor: 'github' }, (context) => {
    saveWatched(context.store, watched);
    const added = proposeRequests(context);
    if (added.length > 0 && core.scheduler.started) announce(context.store, added);
    return added.flatMap((request) => {
      const id = pendingFor(context.store, request.key)?.id;
      return id ? { id, title: request.title, what: describeRequest(request) } : [];
    });
  });
}

/**
 * Looks for new requests and new pull requests, as far as the user has agreed to that, and adds them to `summary`.
 * Call it after a refresh, in the same turn.
 */
export async function lookForNew(session: Session, summary: RefreshSummary): Promise<void> {
  const { core } = session;
  const { githubWatch, githubTeams: teams, githubFollow } = readSettings(core.store);
  const isWatching = githubWatch || teams.length > 0;
  if (!(isWatching || githubFollow) || session.health.trouble) return;
  const client = await session.client();
  const { today, instant } = core.clock();
  let sought = 'New requests';
  try {
    if (isWatching) {
      const scope = { personal: Boolean(githubWatch), teams };
      const { fault, ...watched } = await client.watch(
        readWatched(core.store),
        addDays(today, -MENTION_DAYS),
        scope,
      );
      for (const request of (await recordWatched(core, watched)) ?? [])
        (summary.requests ??= []).push(request);
      if (fault) await session.report({ problem: `Some new requests could not be read. ${fault}` });
    }
    sought = 'Your new pull requests';
    summary.changed.push(...(await followPulls(session)));
    if (client.budget) await session.report({ budget: client.budget });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { message, trouble, slow, retryAfterSeconds: wait } = error;
    await session.report({
      problem: `${sought} could not be read. ${message}`,
      // Being offline makes Tend try again each minute, which a slow search must not do.
      trouble: slow ? 'refused' : trouble,
      resumeAt: wait === null ? null : new Date(Date.parse(instant) + wait * 1000).toISOString(),
    });
  }
}
