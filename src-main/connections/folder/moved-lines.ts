// A line that is cut from one workstream's file and pasted into another's is its item moving. Tend may see the
// two saves in either order.
import type { Item } from '../../../src-shared/records';
import type { ListLine } from '../../../src-shared/rules/list-lines';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { pairMoved } from '../../kernel/steps/pair-lines';
import type { Store } from '../../kernel/store/store';

/** How long after a line was pasted its first place may still be saved without it. */
const PASTED_WITHIN_MS = 60 * 60 * 1000;

export const lineOfItem = ({ description, done }: Item): ListLine => ({
  title: description,
  done: done !== null,
});

/** For each line, the item among `candidates` that it stands for. */
export const itemsOfLines = (candidates: Item[], lines: ListLine[]): (Item | undefined)[] =>
  pairMoved(candidates.map(lineOfItem), lines).map((at) => candidates[at ?? -1]);

/** The items of workstreams whose removal from a file waits in Approvals. */
export const awaitingRemoval = (store: Store): Item[] =>
  proposals
    .where(store, `source = 'file' AND verb = 'remove' AND ${PENDING} ORDER BY id DESC`)
    .flatMap(({ command }) => (command?.input as { ids?: string[] } | undefined)?.ids ?? [])
    .flatMap((id) => items.get(store, id) ?? [])
    .filter(({ workstreamUid, trashedAt }) => workstreamUid && !trashedAt);

/** The journal entry that added an item, in SQL. */
const addedIn = (key: string) =>
  `(SELECT min(entry) FROM changes WHERE "table" = 'items' AND record = ${key} AND old IS NULL)`;

/** The todos that new lines in other workstreams' files have just made, and that only files have changed since. */
export const justPasted = ({ store, now }: Context, original: Item): Item[] =>
  items.where(
    store,
    `workstream_uid != :uid AND origin = 'step:' || uid AND trashed_at IS NULL AND created_at >= :since
       AND ${addedIn('items.id')} > ifnull(${addedIn('CAST(:key AS INTEGER)')}, 0)
       AND NOT EXISTS (SELECT 1 FROM changes JOIN journal ON journal.id = entry
         WHERE "table" = 'items' AND record = items.id AND actor != 'file')
     ORDER BY id DESC`,
    {
      uid: original.workstreamUid,
      key: items.findKey(store, original.id),
      since: new Date(Date.parse(now.instant) - PASTED_WITHIN_MS).toISOString(),
    },
  );
