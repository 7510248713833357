import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PRIORITIES, TODO_TYPES } from '../../../src-shared/records';
import { isOverdue, isSnoozed } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { withBlocked, withoutBlocked } from '../../../src-shared/rules/blocked';
import { UNTIL_ACTIVITY } from '../../../src-shared/time/day';
import { awaitedLabel, awaitedRef } from '../../../src-shared/rules/wait';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import { useNow, useRead } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { formatDue, relativeDue } from '../../ui/format';
import { goToItem } from '../../ui/place';
import { namedAsIs } from '../../ui/controls/select';
import { ITEM_ACTIONS } from '../items/actions';
import { describePlan } from '../items/plan';
import { askSearch } from '../items/search-picker';
import { chooseWait } from '../items/wait-picker';
import { askWhen } from '../items/when-picker';
import { PickerChip, SelectChip, TextChip, ToggleChip } from './chips';
import { Section } from './parts';
import { editItem } from './save';

const DOMAINS = { '': 'None', work: 'Work', life: 'Life' };

function Area({ item }: { item: ItemView }) {
  return (
    <SelectChip
      label="Area"
      value={item.domain ?? ''}
      options={DOMAINS}
      onChange={(domain) => void editItem(item, () => ({ domain: domain || null }))}
    />
  );
}

function PlanChip({ todo }: { todo: ItemView }) {
  const { today } = useNow();
  const value = todo.planned && describePlan(todo.planned, today);
  return <PickerChip name="Plan" value={value} onClick={() => ITEM_ACTIONS.plan.run([todo])} />;
}

function Dates({ item }: { item: ItemView }) {
  const now = useNow();
  const due = item.due;
  const snoozed = isSnoozed(item, now) ? item.snoozedUntil : null;
  return (
    <>
      <PickerChip
        name={item.kind === 'todo' ? 'Deadline' : 'Date'}
        value={due && `Due ${formatDue(due, now.today, 'short')}`}
        late={!isClosed(item) && isOverdue(due, now, item)}
        onClick={() => ITEM_ACTIONS.reschedule.run([item])}
      />
      {snoozed && (
        <PickerChip
          name="Snooze"
          value={`Snoozed until ${(snoozed === UNTIL_ACTIVITY ? relativeDue : formatDue)(snoozed, now.today)}`}
          onClick={() => ITEM_ACTIONS.snooze.run([item])}
        />
      )}
    </>
  );
}

function Labels({ item }: { item: ItemView }) {
  return (
    <TextChip
      label="Labels"
      placeholder="+ Label"
      value={item.labels.join(', ')}
      onSave={(text) => editItem(item, () => ({ labels: text.split(',').filter((label) => label.trim()) }))}
    />
  );
}

function RepeatChip({ item }: { item: ItemView }) {
  const { id, kind, repeat } = item;
  async function choose() {
    const when = await askWhen({
      purpose: 'repeat',
      clearable: repeat !== null,
      from: item.due,
      series: item,
    });
    if (!when) return;
    if (!when.repeat) await ITEM_ACTIONS.endSeries.run([item]);
    else if (kind === 'todo') await act('items.update', { id, repeat: when.repeat, due: when.due });
    else await act('items.update', { id, repeat: when.repeat, dueAt: when.due });
  }
  return <PickerChip name="Repeat" value={repeat && describeRepeat(repeat)} onClick={choose} />;
}

function AwaitedTodoChip({ todo, id }: { todo: ItemView; id: string }) {
  const title = useRead('items.get', { id }).data?.item.title;
  return (
    <PickerChip
      name="Wait for"
      value={`After ${title ? quote(title) : id}`}
      onClick={() => chooseWait(todo)}
    />
  );
}

function WaitChip({ todo }: { todo: ItemView }) {
  const { wait } = todo;
  if (wait && !awaitedRef(wait)) return <AwaitedTodoChip key={wait.on} todo={todo} id={wait.on} />;
  return (
    <PickerChip
      name="Wait for"
      value={wait && `After ${awaitedLabel(wait)}`}
      onClick={() => chooseWait(todo)}
    />
  );
}

/** It shows only when there is an open workstream to choose. */
function Workstream({ todo }: { todo: ItemView }) {
  const open = useRead('workstreams.list', {}).data ?? [];
  if (open.length === 0 || !ITEM_ACTIONS.group.applies(todo)) return null;
  return (
    <PickerChip
      name="Workstream"
      value={open.find(({ uid }) => uid === todo.workstreamUid)?.title ?? null}
      onClick={() => ITEM_ACTIONS.group.run([todo])}
    />
  );
}

function TodoChips({ todo }: { todo: ItemView }) {
  const { id } = todo;
  const saveWords = (words: string) =>
    editItem(todo, ({ blocked }) => ({ status: blocked ? withBlocked(words) : words }));
  const toggleBlocked = () =>
    editItem(todo, ({ status, blocked }) => ({ status: (blocked ? withoutBlocked : withBlocked)(status) }));
  return (
    <>
      <SelectChip
        label="Priority"
        value={todo.priority}
        options={namedAsIs(PRIORITIES)}
        onChange={(priority) => void act('items.update', { id, priority })}
      />
      <SelectChip
        label="Type"
        value={todo.type}
        options={namedAsIs(TODO_TYPES)}
        onChange={(type) => void act('items.update', { id, type })}
      />
      <TextChip
        label="Status"
        placeholder="+ Status"
        value={withoutBlocked(todo.status)}
        onSave={saveWords}
      />
      <Area item={todo} />
      {!todo.done && <PlanChip todo={todo} />}
      <Dates item={todo} />
      {(todo.type === 'General' || todo.type === 'Process') && <RepeatChip item={todo} />}
      <WaitChip todo={todo} />
      <Labels item={todo} />
      <Workstream todo={todo} />
      <ToggleChip name="Blocked" on={todo.blocked} onToggle={toggleBlocked} />
    </>
  );
}

function ReminderChips({ reminder, todo }: { reminder: ItemView; todo: ItemView | undefined }) {
  const { id } = reminder;

  async function chooseTodo() {
    const hit = await askSearch({ title: 'Link to a todo', only: 'todo' });
    if (hit) await act('items.update', { id, todoId: hit.id });
  }

  return (
    <>
      <Dates item={reminder} />
      <RepeatChip item={reminder} />
      <SelectChip
        label="Priority"
        value={reminder.priority ?? ''}
        options={{ '': 'None', ...namedAsIs(PRIORITIES) }}
        onChange={(priority) => void act('items.update', { id, priority: priority || null })}
      />
      <Area item={reminder} />
      <Labels item={reminder} />
      <PickerChip
        name="Todo"
        value={todo?.title ?? null}
        onClick={todo ? () => goToItem(todo) : chooseTodo}
      />
      {todo && (
        <IconButton
          icon={X}
          label="Unlink the todo"
          onClick={() => void act('items.update', { id, todoId: null })}
        />
      )}
    </>
  );
}

/** When it was done, or why its priority is not the one that the user gave it. */
function TodoNote({ todo }: { todo: ItemView }) {
  const { today } = useNow();
  const { done, adjustment, priority, ownPriority, effectivePriority } = todo;
  const note = done
    ? `Done ${formatDue(done, today, 'short')}`
    : adjustment
      ? `${priority} while ${adjustment.reason}; yours is ${ownPriority}`
      : effectivePriority !== priority && `Its date raises it to ${effectivePriority}`;
  return note && <p className="chips-note">{note}</p>;
}

interface Props {
  item: ItemView;
  related: ItemView[];
  /** Chips that follow the fields. */
  children?: ReactNode;
}

/** An item's small fields as chips. A further field is one more chip in `TodoChips` or `ReminderChips`. */
export function Properties({ item, related, children }: Props) {
  return (
    <Section title="Details">
      <div className="chips">
        {item.kind === 'todo' ? (
          <TodoChips todo={item} />
        ) : (
          <ReminderChips reminder={item} todo={related[0]} />
        )}
        {children}
      </div>
      {item.kind === 'todo' && <TodoNote todo={item} />}
    </Section>
  );
}
