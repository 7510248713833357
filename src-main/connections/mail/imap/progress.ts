// How far each mailbox has been read. It is saved in the same write as what was found, so a failure at any point
// leaves the next pass to find the same again. It holds numbers and digests, and no text of any message.
import type { Store } from '../../../kernel/store/store';
import type { MailClient, Position } from './client';

interface Kinds {
  /** `searched` has the ids of the terms that are known to match nothing new before these positions. */
  threads: { positions: Record<string, Position>; searched: string[] };
  /** By mailbox, UIDVALIDITY and uid. `key` names the proposal that the flag stands behind. */
  flagged: Record<string, { key: string; leftOut?: string }>;
  /** By mailbox, how far it has been searched for mail to the +tend address. */
  sent: Record<string, Position>;
}

const keyOf = (kind: keyof Kinds) => `mail.progress.${kind}`;
const accountOf = ({ server }: MailClient) => `${server.user}@${server.host}`;

/** Undefined before the first pass over this account. */
export function readProgress<Kind extends keyof Kinds>(store: Store, client: MailClient, kind: Kind) {
  const saved = store.recall<{ account: string; progress: Kinds[Kind] }>(keyOf(kind));
  return saved?.account === accountOf(client) ? saved.progress : undefined;
}

export function saveProgress<Kind extends keyof Kinds>(
  store: Store,
  client: MailClient,
  kind: Kind,
  progress: Kinds[Kind],
): void {
  store.remember(keyOf(kind), { account: accountOf(client), progress });
}

export type FlaggedProgress = Kinds['flagged'];

/** The key of a message in `FlaggedProgress`. */
export const placeIn = ({ path }: { path: string }, { uidValidity }: Position, uid: number): string =>
  `${path} ${uidValidity} ${uid}`;
