// When a conflict in git is settled by keeping both sides, both computers read that file. Each keeps its own
// value and writes it, which makes the same conflict again. So the second time, one of them gives way.
import type { Context } from '../../kernel/core/feature';
import { decide } from '../../features/proposals/offer';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { uidOf } from '../../kernel/store/references';
import { conflictKey, type Merged } from './merge';

/** An order that both computers share. The longer value comes first, because it loses less. */
function outranks(one: unknown, other: unknown): boolean {
  const [a, b] = [JSON.stringify(one), JSON.stringify(other)];
  return a.length === b.length ? a > b : a.length > b.length;
}

/**
 * Turns a conflict into an edit if an earlier pass has asked about its field and the file's value outranks
 * Tend's. Tend's value then becomes the one that waits in Approvals.
 */
export function giveWayIfRepeated<T extends object>(
  context: Context,
  id: string,
  tend: T,
  { edits, conflicts }: Merged<T>,
): void {
  for (const field of Object.keys(conflicts) as (keyof T & string)[]) {
    const [uid, value] = [uidOf(context.store, id), conflicts[field]];
    const asked = proposals.where(context.store, `${PENDING} AND key GLOB :key AND fingerprint <> :now`, {
      key: `file:${uid}:${field}:*`,
      now: context.now.instant,
    });
    if (asked.length === 0 || field in edits || !outranks(value, tend[field])) continue;
    for (const proposal of asked)
      if (proposal.key === conflictKey(uid, field, value)) decide(context, proposal, 'withdrawn');
    edits[field] = value;
    conflicts[field] = tend[field];
  }
}
