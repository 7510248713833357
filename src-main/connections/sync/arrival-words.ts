import type { Values } from './shared-rows';

const isClosed = ({ done, doneAt }: Values) => Boolean(done ?? doneAt);

function verbOf(from: Values | null, to: Values | null): string {
  if (!to || (to.trashedAt && !from?.trashedAt)) return 'removed';
  if (!from) return 'added';
  if (from.trashedAt && !to.trashedAt) return 'restored';
  if (isClosed(from) === isClosed(to)) return 'edited';
  return isClosed(from) ? 'reopened' : to.dismissed ? 'dismissed' : 'completed';
}

/** The action of an arrival in Activity, such as “Completed” or “Added and removed”. */
export function describeArrival(changes: [from: Values | null, to: Values | null][]): string {
  const verbs = new Set(changes.map(([from, to]) => verbOf(from, to)));
  const words = new Intl.ListFormat('en-GB').format(verbs) || 'changed';
  return words.charAt(0).toUpperCase() + words.slice(1);
}
