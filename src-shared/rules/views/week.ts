import type { Meeting } from '../../records/calendar';
import type { Day } from '../../time/day';
import { fullDue } from '../../time/date-words';
import type { ItemView } from './index';
import { meetingLine } from './meetings';

/** The steps of the weekly review that hold items, in their order. */
export const REVIEW_STEPS = {
  inbox: 'Inbox',
  overdue: 'Overdue',
  workstreams: 'Workstreams with no next step',
  waits: 'Long waits',
  quiet: 'Quiet todos',
  someday: 'Someday',
};

export type ReviewStepName = keyof typeof REVIEW_STEPS;

export interface ReviewDay {
  day: Day;
  meetings: Meeting[];
  items: ItemView[];
}

/** Steps and days that hold nothing are left out. */
export interface WeeklyReview {
  /** `rows` are the first of `total`. */
  steps: { name: ReviewStepName; title: string; total: number; rows: ItemView[] }[];
  /** The seven days after today. */
  days: ReviewDay[];
}

/** The weekly review as the command line and assistants get it, each with its own rows. */
export const reviewWith = <Row>({ steps, days }: WeeklyReview, rowOf: (item: ItemView) => Row) => ({
  steps: steps.map((step) => ({ ...step, rows: step.rows.map(rowOf) })),
  days: days.map((day) => ({ ...day, items: day.items.map(rowOf) })),
});

export function reviewLines(
  { steps, days }: WeeklyReview,
  linesOf: (items: ItemView[]) => string[],
): string[] {
  const parts = [
    ...steps.map(({ title, total, rows }) => [
      total > rows.length ? `${title} (${rows.length} of ${total})` : title,
      ...linesOf(rows),
    ]),
    ...days.map(({ day, meetings, items }) => [
      fullDue(day),
      ...meetings.map((meeting) => meetingLine(meeting, day)),
      ...linesOf(items),
    ]),
  ];
  return parts.length > 0
    ? parts.flatMap((lines) => ['', ...lines]).slice(1)
    : ['There is nothing to review.'];
}
