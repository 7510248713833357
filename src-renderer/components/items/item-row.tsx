import { AlarmClock, ListChecks, Repeat, Star, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Priority } from '../../../src-shared/records';
import { isOverdue, isSnoozed, localOf, type Moment } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat';
import { withoutBlocked } from '../../../src-shared/todos/blocked';
import type { ItemView, TodoView, WaitingView } from '../../../src-shared/views';
import { dueOfItem, isClosed } from '../../../src-shared/views/item';
import { useNow } from '../../api/queries';
import { Button, IconButton, Tick } from '../../ui/buttons';
import { ago, capitalise, relativeDue } from '../../ui/format';
import { RowText } from '../../ui/row-list';
import { ACTION_WORDS } from '../github/next-action';
import { ITEM_ACTIONS, type ItemAction } from './actions';
import './items.css';
import { plural } from '../../../src-shared/text';
import { daysBetween } from '../../../src-shared/time/day';

const { complete, reopen, restore, snooze, openLink, nextStep } = ITEM_ACTIONS;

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
    <span className={isOverdue(due, now) ? 'late' : ''}>
      {item.kind === 'todo' ? `Due ${words}` : capitalise(words)}
    </span>
  );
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

const LONG_WAIT_DAYS = 7;

function Waited({ item }: { item: WaitingView }) {
  const now = useNow();
  const days = daysBetween(localOf(item.waitingSince, now.zone), now.today);
  return (
    <span className={days >= LONG_WAIT_DAYS ? 'late' : ''}>
      {days > 0 ? `For ${plural(days, 'day')}` : 'Since today'}
    </span>
  );
}

/** What the row says about why it is here, most telling first. */
function factsOf(item: ItemView, now: Moment, mixed: boolean): ReactNode[] {
  const ticked = item.checklist.filter(({ done }) => done).length;
  return [
    'waitingSince' in item && <Waited key="waited" item={item as WaitingView} />,
    item.kind === 'reminder' && mixed && 'Reminder',
    item.kind === 'todo' && item.ref !== item.title && item.ref,
    dateFact(item, now),
    item.kind === 'todo' && item.blocked && 'Blocked',
    item.kind === 'todo' && withoutBlocked(item.status) && <Status key="status" todo={item} />,
    item.kind === 'todo' && ['Workstream', 'Issue', 'Process'].includes(item.type) && item.next?.text,
    item.kind === 'reminder' && item.repeat && (
      <>
        <Repeat /> {describeRepeat(item.repeat)}
      </>
    ),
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
    item.labels.join(', '),
  ];
}

export function Hint({ hint }: { hint: string | null }) {
  return hint && <span className="hint" data-hint={hint}>{`${hint} `}</span>;
}

function PriorityMark({ priority, raisedFrom = priority }: { priority: Priority; raisedFrom?: Priority }) {
  return (
    <span
      className="priority"
      data-priority={priority}
      title={raisedFrom === priority ? undefined : `${raisedFrom}, raised by its due date`}
    >
      {priority}
    </span>
  );
}

export function ItemTick({ item, tabIndex }: { item: ItemView; tabIndex?: number }) {
  if (item.trashedAt) return <Trash2 className="muted" />;
  const closed = isClosed(item);
  const action = closed ? (item.kind === 'todo' ? reopen : restore) : complete;
  return (
    <Tick
      checked={closed}
      label={`${action.label} ${item.title}`}
      tabIndex={tabIndex}
      data-dismissed={item.status === 'dismissed'}
      onToggle={() => void action.run([item])}
    />
  );
}

export function ActionButton({
  action,
  item,
  tabIndex,
}: {
  action: ItemAction;
  item: ItemView;
  tabIndex?: number;
}) {
  if (!action.applies(item)) return null;
  return (
    <IconButton
      icon={action.icon}
      label={action.label}
      tabIndex={tabIndex}
      onClick={() => void action.run([item])}
    />
  );
}

/** `mixed` is for lists that hold both todos and reminders. `failure` is why GitHub could not refresh it. */
export const ItemRow = memo(function ItemRow({
  item,
  mixed,
  failure,
}: {
  item: ItemView;
  mixed: boolean;
  failure?: string;
}) {
  const now = useNow();
  const closed = isClosed(item) || item.trashedAt !== null;
  const showPriority = !closed && (item.priority !== null || (mixed && isOverdue(dueOfItem(item), now)));
  return (
    <>
      <ItemTick item={item} tabIndex={-1} />
      <RowText
        facts={[
          ...factsOf(item, now, mixed),
          failure && (
            <span key="failure" className="late" title={failure}>
              Not refreshed
            </span>
          ),
        ]}
        faded={closed || (item.kind === 'todo' && item.blocked)}
      >
        {item.kind === 'todo' && item.starred && <Star className="star" aria-label="Starred" role="img" />}
        {item.kind === 'todo' && !closed && <Hint hint={item.hint} />}
        <span dir="auto">{item.title}</span>
      </RowText>
      <div className="row-tools">
        <ActionButton action={openLink} item={item} tabIndex={-1} />
        <ActionButton action={snooze} item={item} tabIndex={-1} />
        {item.kind === 'todo' && item.next?.action && !item.next.waiting && !closed && (
          <Button tabIndex={-1} onClick={() => void nextStep.run([item])}>
            {ACTION_WORDS[item.next.action.kind].verb}
          </Button>
        )}
      </div>
      {restore.applies(item) && (
        <Button tabIndex={-1} onClick={() => void restore.run([item])}>
          Restore
        </Button>
      )}
      {showPriority && (
        <PriorityMark priority={item.effectivePriority} raisedFrom={item.priority ?? undefined} />
      )}
    </>
  );
});
