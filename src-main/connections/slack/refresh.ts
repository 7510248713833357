import type { RefreshSummary } from '../../../src-shared/contract/sources';
import { isBlocked } from '../../../src-shared/rules/blocked';
import { statusOf } from '../../../src-shared/rules/status';
import { items, OPEN } from '../../kernel/records/items';
import type { Slack } from './client';
import { SlackFailure } from './failure';
import { messagesOf } from './known';
import { forgetPasted, pastedLinks } from './capture';
import { fillPasted } from './pasted';
import type { Session } from './session';
import { followThread } from './threads';

export async function refresh(session: Session, pastedOnly: boolean): Promise<RefreshSummary> {
  const { core } = session;
  const { store } = core;
  const summary: RefreshSummary = { changed: [], failed: [], fetched: 0 };
  const reviews = pastedOnly ? [] : items.where(store, `type = 'Review' AND ${OPEN}`);
  let me: string | undefined;
  const reads = [
    ...pastedLinks(store).map((pasted) => ({
      id: pasted.id,
      run: (slack: Slack) => fillPasted(core, slack, pasted),
    })),
    ...reviews
      .filter((todo) => isBlocked(statusOf(todo)))
      .flatMap((todo) =>
        [...new Map(messagesOf(todo).map((message) => [message.ts, message])).values()].map((message) => ({
          id: todo.id,
          run: async (slack: Slack) => {
            me ??= (await slack.whoAmI()).user_id;
            const change = await followThread(core, slack, todo, message, me);
            if (change) summary.changed.push(change);
          },
        })),
      ),
  ];
  if (reads.length === 0) return summary;

  await session.reading(async (slack) => {
    let stop: SlackFailure | undefined;
    for (const { id, run } of reads) {
      try {
        if (stop) throw stop;
        await run(slack);
        summary.fetched++;
      } catch (error) {
        if (!(error instanceof SlackFailure)) throw error;
        summary.failed.push({ id, error: error.message });
        if (error.stops) stop = error;
        else if (error.reason === 'deleted') await core.bookkeep(() => forgetPasted(store, id));
      }
    }
    const [first] = summary.failed;
    if (first) await session.report({ problem: stop?.message ?? `${first.id}: ${first.error}` });
  });
  return summary;
}
