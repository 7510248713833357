// In a query about many pull requests, GitHub leaves out timeline events and gives no sign of it.
import type { Account } from './account';
import { inBatches, nodeAt } from './batches';
import type { PullNode } from './nodes';
import { timelinesQuery } from './queries';
import type { Transport } from './transport';

/** The most pull requests whose timelines one query may read. Others have seen 25 come whole, and 50 not. */
export const MOST_TIMELINES = 20;

/** Replaces the timelines in these nodes. It returns, by node id, why any could not be read. */
export async function readTimelinesAgain(
  transport: Transport,
  account: Account,
  pulls: PullNode[],
  size: number,
): Promise<Map<string, string>> {
  const faults = new Map<string, string>();
  const send = async (batch: PullNode[]) => {
    const answer = await transport.partial<{ nodes: (Partial<PullNode> | null)[] }>(timelinesQuery(account), {
      ids: batch.map(({ id }) => id),
    });
    batch.forEach((pull, row) => {
      const timelines = nodeAt(answer, row);
      if (typeof timelines === 'string') faults.set(pull.id, timelines);
      else Object.assign(pull, timelines);
    });
  };
  await inBatches(pulls, { size, send, fail: ({ id }, { message }) => faults.set(id, message) });
  return faults;
}
