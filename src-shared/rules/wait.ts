// An item's condition, and how it reads. `judge-wait.ts` decides whether its event has happened.
import { refIn, refLabel, type GitHubRef } from '../text/github-ref';
import type { Item } from '../records';
import type { Wait } from '../records/wait-fields';
import type { Due } from '../time/day';
import { fullDue } from '../time/date-words';

type WithWait = Pick<Item, 'wait' | 'waitState'>;

const EVENT_WORDS: Record<Wait['event'], string> = {
  merged: 'merges',
  closed: 'closes',
  done: 'is done',
  green: 'goes green',
  approved: 'is approved',
  reviewed: 'is reviewed',
  unreviewed: 'has no review',
};

/** The pull request or issue that a condition is about. One about an item has none. */
export const awaitedRef = (wait: Wait | null): GitHubRef | undefined => refIn(wait?.on);

/** What a condition is about, as `sdk#55` or `TODO-7`. */
export function awaitedLabel(wait: Wait): string {
  const ref = awaitedRef(wait);
  return ref ? refLabel(ref) : wait.on;
}

/** Such as “Waits until sdk#55 merges”. */
export function describeWait(wait: Wait, formatDue = fullDue): string {
  const event = `${awaitedLabel(wait)} ${EVENT_WORDS[wait.event]}`;
  return wait.by ? `Comes back if ${event} by ${formatDue(wait.by)}` : `Waits until ${event}`;
}

/** An item stays parked when its event can no longer happen, until the user has said what to do. */
export const isParked = ({ wait, waitState }: WithWait): boolean =>
  Boolean(wait) && waitState?.status !== 'ready';

/** Names one setting of a condition, so that its end is notified once. */
export const waitMark = ({ wait, waitState }: Partial<WithWait>): string =>
  `wait:${waitState?.since}:${wait?.event}`;

/** What ended a wait. It may begin with the awaited item's id, which can have changed since. */
export const evidenceOf = ({ wait, waitState }: WithWait): string | undefined =>
  waitState?.evidence?.replace(/^(?:TODO|REM)-\d+(?= )/, (id) => wait?.on ?? id);

/** Where an item's wait stands, in one line. */
export function waitLine({ wait, waitState }: WithWait, formatDue?: (due: Due) => string): string | null {
  if (!wait) return null;
  if (!waitState?.evidence) return describeWait(wait, formatDue);
  return `${waitState.status === 'ready' ? 'Ready' : 'Needs you'}: ${evidenceOf({ wait, waitState })}`;
}
