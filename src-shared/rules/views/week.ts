import type { WeeklyReview } from '../../contract/week';
import { fullDue } from '../../time/date-words';
import type { ItemView } from './index';
import { meetingLine } from './meetings';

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
