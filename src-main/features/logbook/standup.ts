import type { Standup, StandupLine } from '../../../src-shared/contract/logbook';
import type { Domain } from '../../../src-shared/records';
import { linksToWork } from '../../../src-shared/rules/area';
import { withoutBlocked } from '../../../src-shared/rules/blocked';
import { givenUpAs, isUnneededReview } from '../../../src-shared/rules/ending';
import { isPlannedNow, SOMEDAY } from '../../../src-shared/rules/plan';
import { isSetAside } from '../../../src-shared/rules/set-aside';
import type { ItemView } from '../../../src-shared/rules/views';
import type { LogbookRow } from '../../../src-shared/rules/views/logbook';
import { saysWaiting } from '../../../src-shared/rules/waiting';
import { addWorkingDays } from '../../../src-shared/time/calendar';
import { addDays, dayOf, weekdayOf, type Day } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import { WEEKDAY_NAMES } from '../../../src-shared/time/names';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { COMPLETED, FOLLOWED, items, OPEN } from '../../kernel/records/items';
import { findItem } from '../items/find';
import { waitingItems } from '../today/waiting';

const MOST_IN_SECTION = 20;
/** What is Now or planned is always next. Other items fill the section up to this many. */
const ENOUGH_NEXT = 6;

/** A line that may go in a note, depending on its area. */
type Candidate = StandupLine & { area: Domain | null };

export const lastWorkingDay = (today: Day): Day => addWorkingDays(today, -1);

/** A line that had no area when it was written takes the one that its item has been given since. */
export function areaOfLine(context: Context, { domain, itemId, link }: LogbookRow): Domain | null {
  if (domain) return domain;
  const item = findItem(context, itemId);
  return item ? item.area : linksToWork(link ?? '') ? 'work' : null;
}

const nameOf = ({ ref, title }: Pick<ItemView, 'ref' | 'title'>) =>
  ref && ref !== title ? `${ref} ${title}` : title;

const lineOf = ({ id, area }: ItemView, text: string): Candidate => ({ id, text, area });

export const onceEach = <T extends { id: string }>(rows: T[]): T[] =>
  [...Map.groupBy(rows, ({ id }) => id).values()].flatMap((same) => same.slice(0, 1));

const findViews = (context: Context, where: string, params = {}) =>
  items.where(context.store, where, params).map((item) => viewOf(context, item));

/** The reviews that the user gave on these days and that stay open, such as a request for changes. */
export const openReviewsGiven = (context: Context, since: Day, until: Day): ItemView[] =>
  findViews(context, `${FOLLOWED} AND type = 'Review'`).filter(({ observed }) => {
    const day = observed?.reviewedAt && dayOf(localOf(observed.reviewedAt, context.now.zone));
    return day && day >= since && day <= until;
  });

/** Says how an item ended, so that what was given up does not read as shipped. */
function verbOf(item: ItemView): string {
  if (item.type === 'Review') return 'Reviewed ';
  return item.type === 'PR' && /^merged/i.test(item.status) ? 'Merged ' : givenUpAs(item);
}

function doneLines(context: Context, since: Day): Candidate[] {
  const closed = `done >= :since AND ${COMPLETED} AND trashed_at IS NULL ORDER BY done, updated_at LIMIT 1000`;
  const done = findViews(context, closed, { since }).filter((item) => !isUnneededReview(item));
  return onceEach([
    ...[...done, ...openReviewsGiven(context, since, context.now.today)].map((item) =>
      lineOf(item, verbOf(item) + nameOf(item)),
    ),
    // Only the Logbook knows of a repeat's earlier turns.
    ...context
      .run('logbook.list', { since })
      .rows.reverse()
      .map((line) => ({ id: line.itemId, text: nameOf(line), area: areaOfLine(context, line) })),
  ]);
}

/** CI and a merge queue need no help from the team, and after a review it is the author who has work to do. */
const isBlocker = (item: ItemView) =>
  (item.blocked || item.nudge !== null) &&
  !(item.type === 'Review' && item.observed) &&
  item.planned !== SOMEDAY;

function blockedLine(item: ItemView): Candidate {
  const status = withoutBlocked(item.status);
  const onGitHub = item.moveDetail?.url && item.why;
  const reason = onGitHub || (item.blocked || saysWaiting(status) ? status : '');
  return lineOf(item, [nameOf(item), reason].filter(Boolean).join(': '));
}

function nextLines(context: Context, waiting: ItemView[]): Candidate[] {
  const { now, run } = context;
  const waits = new Set(waiting.map(({ id }) => id));
  const inToday = run('today.list', { limit: 200 }).rows;
  const chosen = [
    ...findViews(context, `now_since IS NOT NULL AND ${OPEN}`),
    ...inToday.filter(({ planned }) => isPlannedNow(planned, now.today)),
  ];
  // On a day with little in Today, the most pressing todos of Work fill in.
  const backlog = run('todos.list', { limit: 100 }).rows.filter(
    (item) => item.area === 'work' && !isSetAside(item, now),
  );
  // A workstream's steps say what is next, and its name does not.
  const others = [...inToday, ...backlog].filter(({ type, move }) => type !== 'Workstream' || move !== null);
  const all = onceEach([...chosen, ...others]).filter(({ id }) => !waits.has(id));
  return [...Map.groupBy(all, ({ area }) => area).values()]
    .flatMap((ofArea) => ofArea.filter((item, place) => place < ENOUGH_NEXT || chosen.includes(item)))
    .map((item) => lineOf(item, item.label.replace(/^(?:Workstream|Process): /, '')));
}

function section(title: string, lines: StandupLine[]): string {
  const texts = lines.slice(0, MOST_IN_SECTION).map(({ text }) => text);
  if (lines.length > texts.length) texts.push(`and ${lines.length - texts.length} more`);
  return [title, ...(texts.length > 0 ? texts : ['Nothing']).map((text) => `- ${text}`)].join('\n');
}

export function writeStandup(context: Context): Standup {
  const { today } = context.now;
  const since = lastWorkingDay(today);
  const waiting = waitingItems(context);
  const found = {
    done: doneLines(context, since),
    next: nextLines(context, waiting),
    blocked: waiting.filter(isBlocker).map(blockedLine),
  };
  const linesIn = (name: keyof typeof found, wanted: Domain | null) =>
    found[name].filter(({ area }) => area === wanted).map(({ id, text }) => ({ id, text }));
  const [done, next, blocked] = [
    linesIn('done', 'work'),
    linesIn('next', 'work'),
    linesIn('blocked', 'work'),
  ];
  const unsorted = (['done', 'next', 'blocked'] as const).flatMap((name) =>
    linesIn(name, null).map((line) => ({ ...line, section: name })),
  );
  const day = since === addDays(today, -1) ? 'yesterday' : WEEKDAY_NAMES[weekdayOf(since)];
  const sections = [section(`Done since ${day}`, done), section('Next', next), section('Blocked', blocked)];
  return { since, done, next, blocked, unsorted, text: sections.join('\n\n') };
}
