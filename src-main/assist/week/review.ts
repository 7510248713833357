import { REVIEW_STEPS, type ReviewStepName, type WeeklyReview } from '../../../src-shared/rules/views/week';
import type { Item } from '../../../src-shared/records';
import { CHASE_DAYS } from '../../../src-shared/rules/move';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import { isSetAside } from '../../../src-shared/rules/set-aside';
import { addWorkingDays, weekdayFrom } from '../../../src-shared/time/calendar';
import { addDays, dayOf, type Day } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import { waitingItems } from '../../features/today/waiting';
import type { Context, Feature } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items, OPEN, OLDEST_FIRST } from '../../kernel/records/items';
import { firstEntryAt } from '../../kernel/store/journal';
import { daysAhead } from './days-ahead';
import { answerQuiet, findQuietTodos } from './quiet-todos';

const MOST_IN_STEP = 100;
/** A long backlog is met a little each week. */
const MOST_QUIET = 10;

const LAST_ANSWER = 'week.lastAnswer';
const FRIDAY = 5;
const NEW_USER_DAYS = 7;
/** A review this shortly before a Friday counts for that Friday too. */
const EARLY_DAYS = 2;

function longWaits(context: Context): Item[] {
  const { zone, today } = context.now;
  return waitingItems(context).filter(
    (item) =>
      !isSetAside(item, context.now) &&
      addWorkingDays(dayOf(localOf(item.waitingSince, zone)), CHASE_DAYS) <= today,
  );
}

/** The first items of a step, and how many it has if that is more. */
const FINDERS: Record<ReviewStepName, (context: Context) => { rows: Pick<Item, 'id'>[]; total?: number }> = {
  inbox: ({ run }) => run('inbox.list', { limit: MOST_IN_STEP }),
  overdue: ({ run }) => run('today.overdue', { limit: MOST_IN_STEP }),
  workstreams: (context) => ({
    rows: context
      .run('workstreams.list', {})
      .filter(({ hasNextStep }) => !hasNextStep)
      .map(({ id }) => items.need(context.store, id))
      .filter((workstream) => !isSetAside(workstream, context.now)),
  }),
  waits: (context) => ({ rows: longWaits(context) }),
  quiet: (context) => ({ rows: findQuietTodos(context) }),
  someday: ({ store }) => ({
    rows: items.where(
      store,
      `planned = '${SOMEDAY}' AND ${OPEN} ORDER BY updated_at, ${OLDEST_FIRST.join()}`,
    ),
  }),
};

function readReview(context: Context): WeeklyReview {
  const steps = (Object.keys(REVIEW_STEPS) as ReviewStepName[]).flatMap((name) => {
    const { rows, total = rows.length } = FINDERS[name](context);
    const first = rows.slice(0, name === 'quiet' ? MOST_QUIET : MOST_IN_STEP);
    const views = first.map(({ id }) => viewOf(context, items.need(context.store, id)));
    return total > 0 ? { name, title: REVIEW_STEPS[name], total, rows: views } : [];
  });
  return { steps, days: daysAhead(context) };
}

/** The offer comes on a Friday, and stays until it is answered. */
function isOffered(context: Context): boolean {
  const { store, now } = context;
  const firstDay = dayOf(localOf(firstEntryAt(store) ?? now.instant, now.zone));
  const lastFriday = weekdayFrom(addDays(now.today, -6), FRIDAY);
  return (
    addDays(firstDay, NEW_USER_DAYS) <= now.today &&
    (store.recall<Day>(LAST_ANSWER) ?? '') < addDays(lastFriday, -EARLY_DAYS) &&
    Object.values(FINDERS).some((find) => find(context).rows.length > 0)
  );
}

export const weekFeature = {
  handlers: {
    'week.review': readReview,
    'week.isOffered': isOffered,
    'week.endOffer': async ({ core }) => {
      await core.bookkeep((store) => store.remember(LAST_ANSWER, core.clock().today));
      return null;
    },
    'week.answerQuiet': answerQuiet,
  },
} satisfies Feature;
