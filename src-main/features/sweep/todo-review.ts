// The weekly review of General todos that have sat untouched. It only proposes, and only a few at a time.
import { isTicked, type Item } from '../../../src-shared/records';
import type { ReviewAnswer } from '../../../src-shared/records/sweep';
import { dayOf, DAY_MS, daysBetween } from '../../../src-shared/time/day';
import { localOf, type Moment } from '../../../src-shared/time/moment';
import { dateName } from '../../../src-shared/time/date-words';
import type { Context } from '../../kernel/core/feature';
import { basisOf } from '../proposals/basis';
import { offer } from '../proposals/offer';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { BLOCKED, IS_TODO, items, OPEN } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import { failedTest } from './rules';
import { reviewAction } from './review-actions';

const STALE_DAYS = 30;
const DAYS_BETWEEN_REVIEWS = 7;
const MOST_AT_A_TIME = 5;

const FROM_REVIEW = `source = 'review'`;

/** A todo is not stale while the user has given it a time or a rank, or while something else follows it. */
const STALE = `${IS_TODO} AND ${OPEN} AND type = 'General' AND updated_at <= :staleBefore
  AND due IS NULL AND planned IS NULL AND repeat IS NULL AND wait IS NULL AND now_since IS NULL
  AND coalesce(snoozed_until, '') <= :staleBefore AND NOT snoozed_until_activity
  AND NOT starred AND own_priority NOT IN ('P0', 'P1') AND observed IS NULL AND NOT ${BLOCKED}
  AND uid NOT IN (SELECT todo_uid FROM items WHERE todo_uid IS NOT NULL AND ${OPEN})`;

/** Removal is suggested only when the title is all there is, since notes and steps may say what is owed. */
function suggestionFor({ description, notes, checklist }: Item, now: Moment): [ReviewAnswer, string] {
  if (isTicked({ checklist })) return ['done', 'Every step is ticked, so it may be done'];
  const isBare = notes === '' && checklist.length === 0;
  if (isBare && failedTest({ title: description, detail: '', dueAt: null }, now)?.test === 'Notification')
    return ['remove', 'It reads like a notice, so it could be removed'];
  return ['someday', 'It could wait in Someday'];
}

function isReviewDue({ store, now }: Context): boolean {
  const [latest] = proposals.where(store, `${FROM_REVIEW} ORDER BY id DESC LIMIT 1`);
  if (!latest) return true;
  return Math.abs(daysBetween(localOf(latest.createdAt, now.zone), now.today)) >= DAYS_BETWEEN_REVIEWS;
}

/** Fills Approvals up to a few stale todos, the longest untouched first. */
export function reviewTodos(context: Context): void {
  const { store, now } = context;
  if (!readSettings(store).todoReview || !isReviewDue(context)) return;
  const room = MOST_AT_A_TIME - store.count(`proposals WHERE ${FROM_REVIEW} AND ${PENDING}`);
  // An approved proposal counts too: if its todo is as it was, the user has taken the answer back.
  const asked = proposals.where(store, `${FROM_REVIEW} AND status != 'withdrawn'`);
  const known = new Set(asked.map(({ target, fingerprint }) => `${target} ${fingerprint}`));
  const stale = items
    .where(store, `${STALE} ORDER BY updated_at, id LIMIT :limit`, {
      staleBefore: new Date(Date.parse(now.instant) - STALE_DAYS * DAY_MS).toISOString(),
      limit: MOST_AT_A_TIME + asked.length,
    })
    .map((todo) => ({ todo, fingerprint: basisOf(store, { target: todo.id, witness: null }) }))
    .filter(({ todo, fingerprint }) => !known.has(`${todo.id} ${fingerprint}`));
  for (const { todo, fingerprint } of stale.slice(0, Math.max(room, 0))) {
    const [answer, reason] = suggestionFor(todo, now);
    offer(context, {
      source: 'review',
      key: `review:${todo.uid}`,
      fingerprint,
      target: todo.id,
      title: todo.description,
      why: `Untouched since ${dateName(dayOf(localOf(todo.updatedAt, now.zone)))}. ${reason}`,
      ...reviewAction(answer, todo.id),
    });
  }
}
