import type { FolderPause } from '../../../src-shared/contract/folder';
import { hiddenLines } from '../../../src-shared/text/markdown';
import { baseOf } from './bases';
import { detailId } from './details';
import type { SyncAttempt } from './sync-attempt';

/** A line of equals signs is left out, because it also underlines a heading. */
const MARKER = /^(?:<{7,}|\|{7,})(?: |$)|^>{7,} \S/m;

const hasMarkers = (text: string): boolean => MARKER.test(text);

/**
 * The number of the first line that is a marker, or 0. A todo's notes may quote a conflict, so there a marker
 * does not count if Tend's own version has it, or if it is in a code fence.
 */
function firstMarker(name: string, text: string, base: string): number {
  const lines = text.split('\n');
  if (!detailId(name)) return lines.findIndex(hasMarkers) + 1;
  const fenced = hiddenLines(lines);
  const own = Map.groupBy(base.split('\n').filter(hasMarkers), (line) => line);
  return lines.findIndex((line, at) => hasMarkers(line) && !own.get(line)?.pop() && !fenced[at]) + 1;
}

export function findMarkers({ changed, core }: SyncAttempt): FolderPause | null {
  for (const { name, text } of changed.values()) {
    const line = hasMarkers(text) && firstMarker(name, text, baseOf(core.store, name)?.text ?? '');
    if (line)
      return {
        reason: 'markers',
        why: `${name} has a conflict marker on line ${line}. Resolve the conflict.`,
      };
  }
  return null;
}
