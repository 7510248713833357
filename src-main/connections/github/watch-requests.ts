import { refIn, type GitHubRef } from '../../../src-shared/text/github-ref';
import { isAmong } from '../../../src-shared/records/request-rules';
import type { GitHubRequest } from '../../../src-shared/records/suggestions';
import type { Instant } from '../../../src-shared/time/day';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import type { Watched } from './api/watch';
import { keyOf, mentionKeyOf, proposalKeyOf } from './keys';

const WATCHED = 'github.watched';

/** An older mention is not news. Without a limit, every one that was never answered would be suggested. */
export const MENTION_DAYS = 14;

export const readWatched = (store: Store) => store.recall<Watched>(WATCHED);

export const saveWatched = (store: Store, watched: Watched | undefined): void =>
  store.remember(WATCHED, watched);

export interface OpenRequest extends GitHubRequest {
  ref: GitHubRef;
  /** The key of its proposal. */
  key: string;
  /** When the user was last asked anything there. It is the fingerprint of its proposal. */
  lastAskedAt: Instant;
}

/** Who asked what of whom, such as `kim asked for your review`. */
export function describeRequest({ kind, by, team }: GitHubRequest): string {
  if (kind === 'mention') return `${by} mentioned you`;
  return team ? `${by} asked ${team} for a review` : `${by} asked for your review`;
}

/**
 * What the last refresh found and the user still wants to hear of, oldest first. A review request stands for a
 * mention in the same pull request too.
 */
export function openRequests(store: Store): OpenRequest[] {
  const { mentions = [], reviews = [] } = readWatched(store) ?? {};
  const { githubWatch, githubTeams } = readSettings(store);
  const byItem = new Map<string, OpenRequest>();
  for (const { request } of [...mentions, ...reviews]) {
    const ref = refIn(request?.url);
    if (!request || !ref || !(request.team ? isAmong(githubTeams, request.team) : githubWatch)) continue;
    const key = request.kind === 'review' ? proposalKeyOf(store, ref) : mentionKeyOf(store, ref);
    const mentionedAt = byItem.get(keyOf(store, ref))?.since ?? '';
    const lastAskedAt = mentionedAt > request.since ? mentionedAt : request.since;
    byItem.set(keyOf(store, ref), { ...request, ref, key, lastAskedAt });
  }
  return [...byItem.values()].sort((a, b) => a.since.localeCompare(b.since));
}
