import { CircleCheck, MessageSquareText, Repeat, Shapes } from 'lucide-react';
import { withoutBlocked } from '../../../src-shared/rules/blocked';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { awaitedLabel, awaitedRef, isParked } from '../../../src-shared/rules/wait';
import { formatDue, relativeDue, snoozeEnd } from '../../../src-shared/time/date-words';
import type { Day } from '../../../src-shared/time/day';
import { isOverdue, isSnoozed } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { useNow, useRead } from '../../api/queries';
import { quote } from '../../ui/act';
import { chooseCommand } from '../../ui/controls/picker';
import { capitalise } from '../../ui/format';
import type { Command } from '../../ui/keyboard/commands';
import { useShortcuts } from '../../ui/keyboard/keys';
import { ITEM_ACTIONS } from '../items/actions';
import { hasPriority } from '../items/organising-actions';
import { type ItemAction } from '../items/action';
import { waitsByStatus } from '../items/plan';
import { PickerChip } from './chips';
import { chooseRepeat, chooseTodo, chooseType, editStatus } from './edit-fields';

/** A field has a chip for each of its values. One without a value is in the Add menu, if it is `offered`. */
interface Field extends Command {
  values: (string | null | undefined | false)[];
  offered: boolean;
  late?: boolean;
}

/** Waiting lowers every item, which is no news on one that the user gave no priority. */
const showsPriority = (item: ItemView) => hasPriority(item) || (item.adjustment !== null && !item.blocked);

/** An edit in the folder or by a command can leave an item with several of these. */
function whenValues(item: ItemView, today: Day, awaitedTitle: string | undefined): Field['values'] {
  const { planned, wait, status } = item;
  return [
    planned &&
      (planned === SOMEDAY ? 'Someday' : capitalise(relativeDue(planned < today ? today : planned, today))),
    wait &&
      (isParked(item) || !planned) &&
      `After ${awaitedTitle ? quote(awaitedTitle) : awaitedLabel(wait)}`,
    waitsByStatus(item) && (capitalise(withoutBlocked(status)) || 'Waiting for someone'),
  ];
}

function useFields(item: ItemView, todo: ItemView | undefined): Field[] {
  const now = useNow();
  const { due, wait, repeat, type, done } = item;
  const workstream = useRead('workstreams.list', {}).data?.find(({ uid }) => uid === item.workstreamUid);
  const awaitedId = wait && !awaitedRef(wait) ? wait.on : null;
  const awaited = useRead('items.get', { id: awaitedId ?? item.id }).data?.item;
  const awaitedTitle = awaited?.id === awaitedId ? awaited.title : undefined;

  const byAction = (label: string, action: ItemAction, ...values: Field['values']): Field => ({
    ...action,
    label,
    values,
    offered: action.applies(item),
    run: () => action.run([item]),
  });
  const { when, reschedule, snooze, prioritise, area, label, group } = ITEM_ACTIONS;
  const snoozed = isSnoozed(item, now) && snoozeEnd(item, (until) => formatDue(until, now.today));
  return [
    byAction('When', when, ...(done ? [] : whenValues(item, now.today, awaitedTitle))),
    {
      ...byAction('Deadline', reschedule, due && `Due ${formatDue(due, now.today, 'short')}`),
      late: !done && isOverdue(due, now, item),
    },
    { ...byAction('Snooze', snooze, snoozed && `Snoozed until ${snoozed}`), offered: false },
    {
      label: 'Repeat',
      icon: Repeat,
      values: [repeat && describeRepeat(repeat)],
      offered: !done && (type === 'General' || type === 'Process'),
      run: () => chooseRepeat(item),
    },
    byAction('Priority', prioritise, showsPriority(item) && item.priority),
    byAction('Area', area, item.area && capitalise(item.area)),
    byAction('Workstream', group, workstream?.title),
    byAction('Label', label, ...item.labels.map((name) => `#${name}`)),
    {
      label: 'Status',
      icon: MessageSquareText,
      // When shows a status that waits, and the card shows GitHub's.
      values: [
        (done !== null || !(waitsByStatus(item) || item.observed?.status)) && withoutBlocked(item.status),
      ],
      offered: true,
      run: () => editStatus(item),
    },
    {
      label: 'Type',
      icon: Shapes,
      values: [type !== 'General' && type],
      offered: true,
      run: () => chooseType(item),
    },
    {
      label: 'Todo',
      icon: CircleCheck,
      values: [todo?.title],
      offered: true,
      run: () => chooseTodo(item, todo),
    },
  ];
}

/** When it was closed, or why its priority is not the one that the user gave it. */
function ChipsNote({ item }: { item: ItemView }) {
  const { today } = useNow();
  const { done, adjustment, priority, ownPriority, effectivePriority } = item;
  const priorityNote = adjustment
    ? `${priority} while ${adjustment.reason}; yours is ${ownPriority}`
    : effectivePriority !== priority && `Its deadline raises it to ${effectivePriority}`;
  const note = done
    ? `${item.dismissed ? 'Dismissed' : 'Done'} ${formatDue(done, today, 'short')}`
    : showsPriority(item) && priorityNote;
  return note && <p className="chips-note">{note}</p>;
}

interface Props {
  item: ItemView;
  todo: ItemView | undefined;
  /** The Add menu's entries for the sections that are not shown yet. */
  sections: Command[];
}

/** The fields that are set, as chips, and one menu for the rest. A further field is one more in `useFields`. */
export function Properties({ item, todo, sections }: Props) {
  const fields = useFields(item, todo);
  const unset = fields.filter(({ offered, values }) => offered && !values.some(Boolean));
  const add = () => void chooseCommand([...unset, ...sections], 'Add');
  useShortcuts({ '+': item.trashedAt ? undefined : add });
  return (
    <>
      <div className="chips" role="group" aria-label="Fields">
        {fields.flatMap(({ label, values, late, run }) =>
          values.map(
            (value, at) =>
              value && (
                <PickerChip key={`${label} ${at}`} name={label} value={value} late={late} onClick={run} />
              ),
          ),
        )}
        {!item.trashedAt && (
          <button className="field-chip" data-empty aria-haspopup="dialog" onClick={add}>
            + Add
          </button>
        )}
      </div>
      <ChipsNote item={item} />
    </>
  );
}
