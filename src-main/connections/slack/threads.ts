import type { RefreshSummary } from '../../../src-shared/contract/sources';
import { isReadyAgain, isTakenBack } from '../../../src-shared/rules/ready-again';
import type { Item } from '../../../src-shared/records';
import type { MessageRef } from '../../../src-shared/text/slack';
import { oneLine, shorten } from '../../../src-shared/text';
import { isBlocked } from '../../../src-shared/rules/blocked';
import { defaultPriority } from '../../../src-shared/rules/guidelines';
import { statusOf } from '../../../src-shared/rules/status';
import type { Core } from '../../kernel/core/core';
import { queueAlert } from '../../features/alerts/alerts';
import { readSettings } from '../../kernel/records/settings';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { blockedAt } from '../sources/todo-times';
import type { Slack } from './client';
import { quoted } from './draft';

/** The last reply that Tend acted on. Outside the journal, so that an undone unblocking is not done again. */
const heardKey = ({ uid }: Item) => `slack.heard:${uid}`;

async function readyReply(
  slack: Slack,
  store: Store,
  todo: Item,
  message: MessageRef,
  me: string | undefined,
) {
  let thread = await slack.thread(message.channel, message.threadTs ?? message.ts);
  const parent = thread[0]?.threadTs;
  if (parent && parent !== thread[0]?.ts && !message.threadTs)
    thread = await slack.thread(message.channel, parent);
  const blocked = blockedAt(store, todo);
  const since = Math.max(
    Number(message.ts),
    blocked ? Date.parse(blocked) / 1000 : Number(thread.findLast(({ user }) => user === me)?.ts ?? 0),
    store.recall<number>(heardKey(todo)) ?? 0,
  );
  // Those who asked for the review speak for its author. Anyone else in the thread may be another reviewer.
  const askers = thread.filter(
    ({ ts, user, bot }, at) => (at === 0 || ts === message.ts) && user !== me && !bot,
  );
  const author = todo.observed?.pulls[0]?.author?.toLowerCase();
  // The last word counts: “ready again” may be followed by “wait, not yet”.
  for (const said of thread
    .filter(({ ts, user, bot }) => Number(ts) > since && user !== me && !bot)
    .reverse()) {
    const by = (said.user && (await slack.nameOf(said.user))) ?? 'Someone';
    const isAsker = askers.length === 0 || askers.some(({ user }) => user === said.user);
    if (!isAsker && by.toLowerCase() !== author) continue;
    const text = await slack.readable(said.raw);
    if (isTakenBack(text)) return null;
    if (isReadyAgain(text)) return { ts: said.ts, text, by };
  }
  return null;
}

/** Unblocks a review whose Slack thread says that it is ready again. */
export async function followThread(
  core: Core,
  slack: Slack,
  todo: Item,
  message: MessageRef,
  me: string | undefined,
): Promise<RefreshSummary['changed'][number] | null> {
  const reply = await readyReply(slack, core.store, todo, message, me);
  if (!reply) return null;
  return core.write({ command: 'slack.refresh', action: 'Unblocked', actor: 'slack' }, ({ store, run }) => {
    const current = items.get(store, todo.id);
    if (!current || current.done || current.trashedAt || !isBlocked(statusOf(current))) return null;
    store.remember(heardKey(todo), Number(reply.ts));
    const why = `${reply.by} wrote in Slack: “${shorten(oneLine(reply.text), 200)}”`;
    const { id, title, status } = store.because(why, () =>
      run('items.update', {
        id: todo.id,
        status: 'Pending',
        notes: `${current.notes}\n\nUnblocked by ${reply.by} in Slack:\n\n${quoted(reply.text)}`.trimStart(),
        // A file that says "[BLOCKED]" and P5 has no other priority to go back to.
        ...(current.ownPriority === 'P5' && {
          priority: defaultPriority(readSettings(store).guidelines, 'Review'),
        }),
      }),
    );
    if (core.scheduler.started)
      queueAlert(store, id, { title: shorten(title, 80), body: why, item: { kind: current.kind, id } });
    return { id, title, from: statusOf(current), to: status };
  });
}
