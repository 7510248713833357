import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PRIORITIES, TODO_TYPES } from '../../../src-shared/records';
import { isOverdue, isSnoozed } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { withBlocked, withoutBlocked } from '../../../src-shared/rules/blocked';
import { snoozeEnd } from '../../../src-shared/time/date-words';
import { awaitedLabel, awaitedRef } from '../../../src-shared/rules/wait';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import { useNow, useRead } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { formatDue } from '../../../src-shared/time/date-words';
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

function PlanChip({ item }: { item: ItemView }) {
  const { today } = useNow();
  const value = item.planned && describePlan(item.planned, today);
  return <PickerChip name="Plan" value={value} onClick={() => ITEM_ACTIONS.plan.run([item])} />;
}

function Dates({ item }: { item: ItemView }) {
  const now = useNow();
  const due = item.due;
  return (
    <>
      <PickerChip
        name="Deadline"
        value={due && `Due ${formatDue(due, now.today, 'short')}`}
        late={!isClosed(item) && isOverdue(due, now, item)}
        onClick={() => ITEM_ACTIONS.reschedule.run([item])}
      />
      {isSnoozed(item, now) && (
        <PickerChip
          name="Snooze"
          value={`Snoozed until ${snoozeEnd(item, (until) => formatDue(until, now.today))}`}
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
  const { id, repeat } = item;
  async function choose() {
    const when = await askWhen({
      purpose: 'repeat',
      clearable: repeat !== null,
      from: item.due,
      series: item,
    });
    if (!when) return;
    if (!when.repeat) await ITEM_ACTIONS.endSeries.run([item]);
    else await act('items.update', { id, repeat: when.repeat, due: when.due });
  }
  return <PickerChip name="Repeat" value={repeat && describeRepeat(repeat)} onClick={choose} />;
}

function AwaitedTodoChip({ item, id }: { item: ItemView; id: string }) {
  const title = useRead('items.get', { id }).data?.item.title;
  return (
    <PickerChip
      name="Wait for"
      value={`After ${title ? quote(title) : id}`}
      onClick={() => chooseWait(item)}
    />
  );
}

function WaitChip({ item }: { item: ItemView }) {
  const { wait } = item;
  if (wait && !awaitedRef(wait)) return <AwaitedTodoChip key={wait.on} item={item} id={wait.on} />;
  return (
    <PickerChip
      name="Wait for"
      value={wait && `After ${awaitedLabel(wait)}`}
      onClick={() => chooseWait(item)}
    />
  );
}

/** It shows only when there is an open workstream to choose. */
function Workstream({ item }: { item: ItemView }) {
  const open = useRead('workstreams.list', {}).data ?? [];
  if (open.length === 0 || !ITEM_ACTIONS.group.applies(item)) return null;
  return (
    <PickerChip
      name="Workstream"
      value={open.find(({ uid }) => uid === item.workstreamUid)?.title ?? null}
      onClick={() => ITEM_ACTIONS.group.run([item])}
    />
  );
}

function FieldChips({ item }: { item: ItemView }) {
  const { id } = item;
  const saveWords = (words: string) =>
    editItem(item, ({ blocked }) => ({ status: blocked ? withBlocked(words) : words }));
  const toggleBlocked = () =>
    editItem(item, ({ status, blocked }) => ({ status: (blocked ? withoutBlocked : withBlocked)(status) }));
  return (
    <>
      <SelectChip
        label="Priority"
        value={item.priority}
        options={namedAsIs(PRIORITIES)}
        onChange={(priority) => void act('items.update', { id, priority })}
      />
      <SelectChip
        label="Type"
        value={item.type}
        options={namedAsIs(TODO_TYPES)}
        onChange={(type) => void act('items.update', { id, type })}
      />
      <TextChip
        label="Status"
        placeholder="+ Status"
        value={withoutBlocked(item.status)}
        onSave={saveWords}
      />
      <Area item={item} />
      {!item.done && <PlanChip item={item} />}
      <Dates item={item} />
      {(item.type === 'General' || item.type === 'Process') && <RepeatChip item={item} />}
      <WaitChip item={item} />
      <Labels item={item} />
      <Workstream item={item} />
      <ToggleChip name="Blocked" on={item.blocked} onToggle={toggleBlocked} />
    </>
  );
}

/** The todo that the item belongs with. */
function TodoChip({ id, todo }: { id: string; todo: ItemView | undefined }) {
  async function chooseTodo() {
    const hit = await askSearch({ title: 'Link to a todo', only: 'todo' });
    if (hit) await act('items.update', { id, todoId: hit.id });
  }

  return (
    <>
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

/** When it was closed, or why its priority is not the one that the user gave it. */
function ChipsNote({ item }: { item: ItemView }) {
  const { today } = useNow();
  const { done, adjustment, priority, ownPriority, effectivePriority } = item;
  const note = done
    ? `${item.dismissed ? 'Dismissed' : 'Done'} ${formatDue(done, today, 'short')}`
    : adjustment
      ? `${priority} while ${adjustment.reason}; yours is ${ownPriority}`
      : effectivePriority !== priority && `Its date raises it to ${effectivePriority}`;
  return note && <p className="chips-note">{note}</p>;
}

interface Props {
  item: ItemView;
  todo: ItemView | undefined;
  /** Chips that follow the fields. */
  children?: ReactNode;
}

/** An item's small fields as chips. A further field is one more chip in `FieldChips`. */
export function Properties({ item, todo, children }: Props) {
  return (
    <Section title="Details">
      <div className="chips">
        <FieldChips item={item} />
        <TodoChip id={item.id} todo={todo} />
        {children}
      </div>
      <ChipsNote item={item} />
    </Section>
  );
}
