import { isDeepStrictEqual as same } from 'node:util';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { hasChangedSince } from '../../kernel/store/past-values';
import { readStamp } from './identity';
import { isListItem, type Carried, type Fields, type Merged, type Placed } from './wanted';

/** What is known from before. Both are missing when the task and the record meet for the first time. */
export interface Past {
  seen?: Placed;
  agreed?: Fields;
  /** The phone has recorded that the turn at which `seen` stood is finished. */
  isTicked?: boolean;
}

/** The fields that only an edit of one column can change. A due time also changes with the zone. */
const COLUMNS: Partial<Record<Merged, string>> = { title: 'description', notes: 'notes', steps: 'checklist' };

const isEmpty = (value: unknown) => value === null || value === '' || same(value, []);

/** Which side has changed a field in which the two differ. `ours?` is a guess by the clocks. */
export function whoChanged(
  { store }: Context,
  field: Merged,
  record: Carried,
  ours: Fields,
  theirs: Placed,
  { seen, agreed }: Past,
) {
  const stamp = theirs.stamp === seen?.stamp ? undefined : readStamp(theirs.stamp);
  const column = seen || isListItem(record) ? undefined : COLUMNS[field];
  // Another computer may have written the task with a change that has not come here yet.
  const isBehind =
    stamp !== undefined &&
    (stamp.updatedAt > record.updatedAt ||
      (column !== undefined && !hasChangedSince(store, items.name, record.uid, column, stamp.updatedAt)));
  // Tend wrote this value, and either never noted that or has since been overwritten with an old copy.
  if (!isBehind && stamp?.had(field, theirs[field])) return 'ours';
  if (seen && agreed) {
    if (same(seen[field], theirs[field])) return 'neither';
    return same(agreed[field], ours[field]) ? 'theirs' : 'both';
  }
  if (stamp?.had(field, ours[field])) return 'theirs';
  const isNewer = isBehind || (theirs.modifiedAt ?? '') > record.updatedAt;
  return isEmpty(ours[field]) || (isNewer && !isEmpty(theirs[field])) ? 'both' : 'ours?';
}
