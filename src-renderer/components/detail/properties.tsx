import { X } from 'lucide-react';
import type { Input } from '../../../src-shared/contract';
import { PRIORITIES, TODO_TYPES } from '../../../src-shared/records';
import { isOverdue, isSnoozed } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat';
import { withBlocked, withoutBlocked } from '../../../src-shared/todos/blocked';
import { UNTIL_ACTIVITY } from '../../../src-shared/todos/status';
import type { ItemView, ReminderView, TodoView } from '../../../src-shared/views';
import { dueOfItem, isClosed } from '../../../src-shared/views/item';
import { useNow } from '../../api/queries';
import { act } from '../../ui/act';
import { IconButton, Tick } from '../../ui/buttons';
import { EditableText } from '../../ui/editable-text';
import { formatDue, relativeDue } from '../../ui/format';
import { goToItem } from '../../ui/place';
import { namedAsIs, Select } from '../../ui/select';
import { ITEM_ACTIONS } from '../items/actions';
import { askSearch } from '../items/search-picker';
import { askWhen } from '../items/when-picker';
import { Property, ValueButton } from './parts';
import { editItem } from './save';

const DOMAINS = { '': 'None', work: 'Work', life: 'Life' };

function TodoProperties({ todo }: { todo: TodoView }) {
  const { today } = useNow();
  const save = (fields: Omit<Input<'todos.update'>, 'id'>) => act('todos.update', { id: todo.id, ...fields });
  const saveWords = (words: string) =>
    editItem(todo, ({ blocked }) => ({ status: blocked ? withBlocked(words) : words }));
  const toggleBlocked = () =>
    editItem(todo, ({ status, blocked }) => ({ status: (blocked ? withoutBlocked : withBlocked)(status) }));
  return (
    <>
      <Property name="Type">
        <Select
          label="Type"
          value={todo.type}
          options={namedAsIs(TODO_TYPES)}
          onChange={(type) => void save({ type })}
        />
      </Property>
      <Property name="Status">
        <EditableText
          label="Status"
          placeholder="None"
          value={withoutBlocked(todo.status)}
          onSave={saveWords}
        />
      </Property>
      <Property name="Blocked">
        <Tick shape="square" label="Blocked" checked={todo.blocked} onToggle={() => void toggleBlocked()} />
      </Property>
      <Property name="Priority">
        <Select
          label="Priority"
          value={todo.priority}
          options={namedAsIs(PRIORITIES)}
          onChange={(priority) => void save({ priority })}
        />
        <span className="property-note">
          {todo.adjustment
            ? `While ${todo.adjustment.reason}; yours is ${todo.ownPriority}`
            : todo.effectivePriority !== todo.priority && `Its date raises it to ${todo.effectivePriority}`}
        </span>
      </Property>
      {todo.done && (
        <Property name="Done">
          <span className="value">{formatDue(todo.done, today)}</span>
        </Property>
      )}
    </>
  );
}

function ReminderProperties({ reminder, todo }: { reminder: ReminderView; todo: ItemView | undefined }) {
  const save = (fields: Omit<Input<'reminders.update'>, 'id'>) =>
    act('reminders.update', { id: reminder.id, ...fields });

  async function chooseRepeat() {
    const when = await askWhen({
      purpose: 'repeat',
      clearable: reminder.repeat !== null,
      from: reminder.dueAt,
    });
    if (when) await save({ repeat: when.repeat, dueAt: when.due ?? undefined });
  }

  async function chooseTodo() {
    const hit = await askSearch({ title: 'Link to a todo', only: 'todo' });
    if (hit) await save({ todoId: hit.id });
  }

  return (
    <>
      <Property name="Priority">
        <Select
          label="Priority"
          value={reminder.priority ?? ''}
          options={{ '': 'None', ...namedAsIs(PRIORITIES) }}
          onChange={(priority) => void save({ priority: priority || null })}
        />
      </Property>
      <Property name="Todo">
        <ValueButton
          name="Todo"
          value={todo?.title ?? null}
          onClick={todo ? () => goToItem(todo) : chooseTodo}
        />
        {todo && <IconButton icon={X} label="Unlink the todo" onClick={() => void save({ todoId: null })} />}
      </Property>
      <Property name="Repeat">
        <ValueButton
          name="Repeat"
          value={reminder.repeat && describeRepeat(reminder.repeat)}
          onClick={chooseRepeat}
        />
      </Property>
    </>
  );
}

export function Properties({ item, related }: { item: ItemView; related: ItemView[] }) {
  const now = useNow();
  const due = dueOfItem(item);
  const snoozed = isSnoozed(item, now) ? item.snoozedUntil : null;
  return (
    <dl className="properties">
      {item.kind === 'todo' ? (
        <TodoProperties todo={item} />
      ) : (
        <ReminderProperties reminder={item} todo={related[0]} />
      )}
      <Property name="Due">
        <ValueButton
          name="Due"
          value={due && formatDue(due, now.today)}
          late={!isClosed(item) && isOverdue(due, now)}
          onClick={() => ITEM_ACTIONS.reschedule.run([item])}
        />
      </Property>
      {snoozed && (
        <Property name="Snoozed">
          <ValueButton
            name="Snoozed"
            value={`Until ${snoozed === UNTIL_ACTIVITY ? relativeDue(snoozed, now.today) : formatDue(snoozed, now.today)}`}
            onClick={() => ITEM_ACTIONS.snooze.run([item])}
          />
        </Property>
      )}
      <Property name="Area">
        <Select
          label="Area"
          value={item.domain ?? ''}
          options={DOMAINS}
          onChange={(domain) => void editItem(item, () => ({ domain: domain || null }))}
        />
      </Property>
      <Property name="Labels">
        <EditableText
          label="Labels"
          placeholder="None"
          value={item.labels.join(', ')}
          onSave={(text) =>
            editItem(item, () => ({ labels: text.split(',').filter((label) => label.trim()) }))
          }
        />
      </Property>
    </dl>
  );
}
