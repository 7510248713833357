// What an item's row says on its first line, beside the title.
import { AlarmClock, CalendarDays, ListChecks, Repeat, Text } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_PRIORITY } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import { tagOf } from '../../../src-shared/text/labels';
import { snoozeEnd } from '../../../src-shared/time/date-words';
import { dayOf, timeOf } from '../../../src-shared/time/day';
import { isOverdue, isSnoozed, type Moment } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import { useNow, useRead } from '../../api/queries';
import { ago } from '../../../src-shared/time/ago';
import { formatTime, relativeDue } from '../../../src-shared/time/date-words';
import { describePlan } from './plan';
import { isWaitingRow, type RowLook } from './row-facts';

const LONGEST_WORKSTREAM = 28;

function WorkstreamNote({ id }: { id: string }) {
  const progress = useRead('workstreams.list', {}).data?.find((each) => each.id === id);
  return progress?.total ? `${progress.done} of ${progress.total}` : null;
}

/** Today, Upcoming and Someday are the mixed lists that hold plans, and their headings already say this. */
const planOf = (item: ItemView, now: Moment, mixed: boolean) =>
  !mixed && !item.done && item.planned && describePlan(item.planned, now.today);

export function notesOf(item: ItemView, now: Moment, look: RowLook): ReactNode[] {
  const ticked = item.checklist.filter(({ done }) => done).length;
  const isOpenWorkstream = item.type === 'Workstream' && !isClosed(item);
  return [
    item.workstream && !look.compact && (
      <bdi key="workstream">{shorten(item.workstream.title, LONGEST_WORKSTREAM)}</bdi>
    ),
    item.notes.trim() !== '' && <Text key="notes" role="img" aria-label="Has a note" />,
    isOpenWorkstream ? (
      <WorkstreamNote key="progress" id={item.id} />
    ) : (
      item.checklist.length > 0 && (
        <>
          <ListChecks /> {ticked}/{item.checklist.length}
        </>
      )
    ),
    isSnoozed(item, now) && (
      <>
        <AlarmClock /> Snoozed until {snoozeEnd(item, (until) => relativeDue(until, now.today))}
      </>
    ),
    item.repeat && (
      <>
        <Repeat /> {describeRepeat(item.repeat)}
      </>
    ),
    item.due && planOf(item, now, look.mixed),
    item.labels.map((label) => `#${tagOf(label)}`).join(' '),
  ];
}

function dateOf(item: ItemView, now: Moment, isDueDaySaid?: boolean): ReactNode {
  // Tend itself moves a todo to Trash some time after it is done. That one still says when it was done.
  if (item.trashedAt && !(item.cleanedUp && item.done)) return `Removed ${ago(item.trashedAt, now)}`;
  if (item.done) return `${item.dismissed ? 'Dismissed' : 'Done'} ${relativeDue(item.done, now.today)}`;
  const due = item.due;
  if (!due) return null;
  const time = timeOf(due);
  const className = isOverdue(due, now, item) ? 'late' : undefined;
  if (isDueDaySaid)
    return (
      <span className={className} title="Deadline">
        {time ? formatTime(time) : <CalendarDays role="img" aria-label="Due on this day" />}
      </span>
    );
  const words = time && dayOf(due) === now.today ? formatTime(time) : relativeDue(due, now.today);
  return <span className={className}>{`Due ${words}`}</span>;
}

/** When it was closed, or else when it is due, or else when it is planned. */
export function RowDate({ item, mixed = false, isDueDaySaid }: { item: ItemView } & Partial<RowLook>) {
  const now = useNow();
  const date = dateOf(item, now, isDueDaySaid) ?? planOf(item, now, mixed);
  return date && <span className="row-aside">{date}</span>;
}

/** A priority shows only where it tells the user something that the heading, the date or the move does not. */
function isPriorityNews(item: ItemView, { mixed, section }: RowLook): boolean {
  const { priority, effectivePriority } = item;
  // The P5 of an item that waits is not the user's, and the row says that it waits.
  if (isWaitingRow(item) || item.adjustment?.reason === 'blocked' || section === effectivePriority)
    return false;
  if (mixed) return priority === 'P0' || (priority === 'P1' && item.move === null);
  return item.priorityByHand || priority !== DEFAULT_PRIORITY;
}

export function RowPriority({ item, ...look }: { item: ItemView } & RowLook) {
  if (!isPriorityNews(item, look)) return null;
  const { priority, effectivePriority } = item;
  const isRaised = priority !== effectivePriority;
  return (
    <span
      className="row-aside priority"
      data-priority={effectivePriority}
      title={isRaised ? `${priority}, raised by its deadline` : undefined}
    >
      {isRaised && '↑ '}
      {effectivePriority}
    </span>
  );
}
