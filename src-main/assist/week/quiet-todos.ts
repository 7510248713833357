// The plain todos that have sat untouched. Keeping one is stored like any refusal, as a rejected proposal.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { proposalSchema } from '../../../src-shared/records/proposal-schema';
import { defaultsOf } from '../../../src-shared/records/schema';
import { awaitedBy } from '../../../src-shared/rules/move';
import type { ItemView } from '../../../src-shared/rules/views';
import { DAY_MS, SOMEDAY } from '../../../src-shared/time/day';
import { needItem } from '../../features/items/find';
import { basisOf } from '../../features/proposals/basis';
import type { Context } from '../../kernel/core/feature';
import { IS_TODO, itemsThatMayHaveMove, OPEN } from '../../kernel/records/items';
import { proposals } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';

const QUIET_DAYS = 30;

/** A todo is not quiet while the user has given it a time or a rank, or while something else follows it. */
const QUIET = `${IS_TODO} AND ${OPEN} AND type = 'General' AND updated_at <= :quietSince AND NOT captured
  AND due IS NULL AND planned IS NULL AND repeat IS NULL AND wait IS NULL AND now_since IS NULL
  AND coalesce(snoozed_until, '') <= :quietSince AND NOT snoozed_until_activity
  AND NOT starred AND own_priority NOT IN ('P0', 'P1') AND observed IS NULL
  AND uid NOT IN (SELECT todo_uid FROM items WHERE todo_uid IS NOT NULL AND ${OPEN})
  AND ifnull(workstream_uid, '') NOT IN (SELECT uid FROM items WHERE type = 'Workstream' AND ${OPEN})`;

const fingerprintOf = (store: Store, { id }: Pick<Item, 'id'>) =>
  basisOf(store, { target: id, witness: null });

/** The longest untouched first. There may be thousands, so only their ids are read. */
export function findQuietTodos({ store, now }: Context): Pick<Item, 'id'>[] {
  if (!readSettings(store).todoReview) return [];
  // An approved proposal counts too: if its todo is as it was, the user has taken the answer back.
  const answers = Map.groupBy(
    proposals.where(store, `source = 'review' AND status IN ('approved', 'rejected')`),
    ({ target }) => target,
  );
  const isKept = (todo: Pick<Item, 'id'>) =>
    answers.get(todo.id)?.some(({ fingerprint }) => fingerprint === fingerprintOf(store, todo));
  const quietSince = new Date(Date.parse(now.instant) - QUIET_DAYS * DAY_MS).toISOString();
  const waiting = new Set(itemsThatMayHaveMove(store).flatMap((item) => (awaitedBy(item) ? item.id : [])));
  return store
    .all<{ id: string }>(`SELECT public_id AS id FROM items WHERE ${QUIET} ORDER BY updated_at, items.id`, {
      quietSince,
    })
    .filter((todo) => !waiting.has(todo.id) && !isKept(todo));
}

function keep({ store, now }: Context, todo: Item): void {
  proposals.insert(store, {
    ...defaultsOf(proposalSchema),
    source: 'review',
    key: `review:${todo.uid}`,
    fingerprint: fingerprintOf(store, todo),
    target: todo.id,
    title: todo.description,
    verb: 'change',
    status: 'rejected',
    createdAt: now.instant,
    decidedAt: now.instant,
  });
}

export function answerQuiet(context: Context, input: CheckedInput<'week.answerQuiet'>): ItemView {
  const todo = needItem(context, input.id);
  const { id } = todo;
  if (!findQuietTodos(context).some((each) => each.id === id))
    throw new AppError('bad-input', `${id} is not among the quiet todos of the weekly review.`);
  if (input.answer === 'keep') keep(context, todo);
  else if (input.answer === 'someday') context.run('items.plan', { ids: [id], planned: SOMEDAY });
  else context.run(input.answer === 'done' ? 'items.complete' : 'items.remove', { ids: [id] });
  return needItem(context, id);
}
