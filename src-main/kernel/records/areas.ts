import type { Domain, Item } from '../../../src-shared/records';
import { ownArea } from '../../../src-shared/rules/area';
import type { Store } from '../store/store';
import { workstreamOf } from './items';

/** An item's own area, or else its workstream's. Its kind says nothing. */
export function areaOf(store: Store, item: Item): Domain | null {
  const own = ownArea(item);
  const workstream = own ? undefined : workstreamOf(store, item);
  return workstream ? ownArea(workstream) : own;
}

/** `ownArea` in SQL. */
const OWN_AREA = `ifnull(domain, iif(links_to_work(
  concat_ws(' ', description, links, wait ->> 'on', work ->> 'issue',
    iif(work IS NULL, NULL, (SELECT group_concat(value ->> 'ref', ' ') FROM json_each(work, '$.pulls'))))
), 'work', NULL))`;

/** `areaOf` in SQL, for a row of `items`. */
export const AREA = `ifnull(${OWN_AREA},
  (SELECT ${OWN_AREA} FROM items AS workstream WHERE workstream.uid = items.workstream_uid))`;

/** The SQL for the rows that show under an area, or for all rows. One with no area shows under both. */
export const inArea = (area: Domain | undefined): string =>
  area ? `ifnull(${AREA}, '${area}') = '${area}'` : 'true';
