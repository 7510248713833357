// A proposal's basis is a digest of the records that it is about. While the digest stays the same, the user
// is still answering the question that was asked.
import type { Reminder, Todo } from '../../src-shared/records';
import type { Proposal } from '../../src-shared/records/proposals';
import type { RecordSchema } from '../../src-shared/records/schema';
import { digest } from '../platform/digest';
import { reminders } from '../records/reminders';
import { todos } from '../records/todos';
import type { Store } from '../store/store';
import { FIRST_RELEASE_DATA } from './first-release-basis';

type Subjects = Pick<Proposal, 'target' | 'witness'>;

/** Picks the part of each kind of record that goes into a basis. */
interface DataPicker {
  todo: (todo: Todo) => unknown;
  reminder: (reminder: Reminder) => unknown;
}

/**
 * The user's own fields, sorted by name. Those that hold their default are left out, so that adding
 * a field to a schema does not change the basis of any proposal that is already stored.
 */
function userDataOf({ fields }: RecordSchema, record: Record<string, unknown>): unknown {
  return Object.entries(fields)
    .filter(([, { owner }]) => owner === 'user')
    .filter(([name, field]) => JSON.stringify(record[name]) !== JSON.stringify(field.default))
    .map(([name]) => name)
    .sort()
    .map((name) => [name, record[name]]);
}

const USER_DATA: DataPicker = {
  todo: (todo) => userDataOf(todos.schema, todo),
  reminder: (reminder) => userDataOf(reminders.schema, reminder),
};

function stateOf(store: Store, id: string | null, pick: DataPicker): unknown {
  if (id === null) return null;
  const todo = todos.get(store, id);
  if (todo) return pick.todo(todo);
  const reminder = reminders.get(store, id);
  if (!reminder) return null;
  // A linked todo matters only as far as it proves the reminder done or pins it.
  const linked = todos.get(store, reminder.todoId ?? '');
  return [
    pick.reminder(reminder),
    linked && [linked.done, linked.trashedAt, linked.starred, linked.ownPriority],
    store.all('SELECT id FROM messages WHERE reminder_id = :id', { id }),
  ];
}

export const basisOf = (store: Store, { target, witness }: Subjects, pick = USER_DATA): string =>
  digest([stateOf(store, target, pick), stateOf(store, witness, pick)]);

/** Every basis that stands for the records as they are now: today's, and the one that Tend 0.1.0 computed. */
export const acceptedBases = (store: Store, subjects: Subjects): string[] =>
  [USER_DATA, FIRST_RELEASE_DATA].map((pick) => basisOf(store, subjects, pick));

/** Whether the records are still as they were when the proposal was made. */
export const basisHolds = (store: Store, proposal: Subjects & Pick<Proposal, 'basis'>): boolean =>
  acceptedBases(store, proposal).includes(proposal.basis);
