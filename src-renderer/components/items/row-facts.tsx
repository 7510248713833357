import { AlarmClock, ListChecks, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { tagOf } from '../../../src-shared/labels';
import { plural } from '../../../src-shared/text';
import { daysBetween } from '../../../src-shared/time/day';
import { isOverdue, isSnoozed, localOf, type Moment } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { withoutBlocked } from '../../../src-shared/todos/blocked';
import { isParked, waitLine } from '../../../src-shared/todos/wait';
import type { ItemView, TodoView, WaitingView } from '../../../src-shared/views';
import { dueOfItem, isClosed } from '../../../src-shared/views/item';
import { ago, capitalise, elapsed, relativeDue } from '../../ui/format';
import { Initials } from '../../ui/initials';
import { ownPull, sizeOf } from '../github/pull-facts';
import { moveFacts } from './move-facts';
import { describePlan } from './plan';

const LONG_WAIT_DAYS = 7;

export const isWaitingRow = (item: ItemView): item is WaitingView => 'waitingSince' in item;

function dateFact(item: ItemView, now: Moment): ReactNode {
  if (item.trashedAt) return `Removed ${ago(item.trashedAt, now)}`;
  if (item.kind === 'todo' && item.done) return `Done ${relativeDue(item.done, now.today)}`;
  if (item.kind === 'reminder' && item.closedAt) {
    return `${item.status === 'done' ? 'Completed' : 'Dismissed'} ${ago(item.completedAt ?? item.closedAt, now)}`;
  }
  const due = dueOfItem(item);
  if (!due) return null;
  const words = relativeDue(due, now.today);
  return (
    <span className={isOverdue(due, now, item.updatedAt) ? 'late' : ''}>
      {item.kind === 'todo' ? `Due ${words}` : capitalise(words)}
    </span>
  );
}

/** Today, Upcoming and Someday are the mixed lists that hold plans, and their headings already say this. */
function planFact(item: ItemView, { today }: Moment, mixed: boolean): ReactNode {
  return !mixed && item.kind === 'todo' && !item.done && item.planned && describePlan(item.planned, today);
}

function waitFact({ waitingSince }: WaitingView, now: Moment): ReactNode {
  const days = daysBetween(localOf(waitingSince, now.zone), now.today);
  return (
    <span className={days >= LONG_WAIT_DAYS ? 'late' : ''}>
      {days > 0 ? `For ${plural(days, 'day')}` : 'Since today'}
    </span>
  );
}

/** Such as “Waits until sdk#55 merges”, or “Ready: sdk#55 merged 9 hours ago”. */
function conditionFact(todo: TodoView, now: Moment): string | null {
  const line = waitLine(todo, (due) => relativeDue(due, now.today));
  return line && todo.waitState?.at ? `${line} ${ago(todo.waitState.at, now)}` : line;
}

function Status({ todo: { type, status } }: { todo: TodoView }) {
  const [, merged, total] = (type === 'Workstream' && /(\d+)\/(\d+) PRs/.exec(status)) || [];
  return (
    <>
      {total && (
        <span className="meter">
          <span style={{ width: `${(100 * Number(merged)) / Number(total)}%` }} />
        </span>
      )}
      {withoutBlocked(status)}
    </>
  );
}

/** The state of a todo on which nobody has a move. */
function stateFacts(todo: TodoView, now: Moment): ReactNode[] {
  const pull = ownPull(todo);
  return [
    todo.ref !== todo.title && todo.ref,
    pull?.author && !pull.mine && (
      <>
        <Initials name={pull.author} />
        {pull.author}
      </>
    ),
    dateFact(todo, now),
    todo.blocked && 'Blocked',
    withoutBlocked(todo.status) && <Status key="status" todo={todo} />,
    pull && sizeOf(pull),
    ['Workstream', 'Issue', 'Process'].includes(todo.type) &&
      !todo.blocked &&
      !isParked(todo) &&
      todo.next?.text,
  ];
}

function todoFacts(todo: TodoView, now: Moment, compact: boolean): ReactNode[] {
  const move = todo.moveDetail;
  if (!move) return stateFacts(todo, now);
  return [
    ...moveFacts(todo, move, compact),
    !isWaitingRow(todo) && elapsed(move.since, now),
    dateFact(todo, now),
    todo.type === 'Workstream' && !compact && <Status key="status" todo={todo} />,
  ];
}

export interface RowLook {
  /** The list holds both todos and reminders. */
  mixed: boolean;
  /** The list is narrow, so its rows say less. */
  compact: boolean;
}

/** What the row says about why it is here, most telling first. */
export function factsOf(item: ItemView, now: Moment, { mixed, compact }: RowLook): ReactNode[] {
  const ticked = item.checklist.filter(({ done }) => done).length;
  return [
    isWaitingRow(item) && waitFact(item, now),
    item.reply && !isClosed(item) && `${item.reply.from} replied ${ago(item.reply.at, now)}`,
    item.kind === 'todo' && !item.done && conditionFact(item, now),
    ...(item.kind === 'todo' ? todoFacts(item, now, compact) : [mixed && 'Reminder', dateFact(item, now)]),
    item.repeat && (
      <>
        <Repeat /> {describeRepeat(item.repeat)}
      </>
    ),
    planFact(item, now, mixed),
    item.snoozedUntil && isSnoozed(item, now) && (
      <>
        <AlarmClock /> Snoozed until {relativeDue(item.snoozedUntil, now.today)}
      </>
    ),
    item.checklist.length > 0 && (
      <>
        <ListChecks /> {ticked}/{item.checklist.length}
      </>
    ),
    item.labels.map((label) => `#${tagOf(label)}`).join(' '),
  ];
}
