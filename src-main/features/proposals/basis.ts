// A proposal's basis is a digest of the records that it is about. While the digest stays the same, the user
// is still answering the question that was asked.
import type { Reminder, Todo } from '../../../src-shared/records';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { RecordSchema } from '../../../src-shared/records/schema';
import { digest } from '../../platform/digest';
import { reminders } from '../../kernel/records/reminders';
import { todos } from '../../kernel/records/todos';
import type { Store } from '../../kernel/store/store';
import { FIRST_RELEASE_DATA } from './first-release-basis';
import { commandSubjects, idsIn, tableOf, type Subjects } from './subjects';

type AnyRecord = { id: string } & Record<string, unknown>;

const recordOf = (store: Store, id: string): AnyRecord | undefined => tableOf(id)?.get(store, id);

/** Picks the part of each kind of record that goes into a basis. */
interface DataPicker {
  todo: (todo: Todo) => unknown;
  reminder: (reminder: Reminder) => unknown;
}

/**
 * The user's own fields, sorted by name. Those that hold their default are left out, so that adding
 * a field to a schema does not change the basis of any proposal that is already stored.
 */
function userDataOf({ fields }: RecordSchema, record: Record<string, unknown>): [string, unknown][] {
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

/**
 * The state of a record of any kind, with whether each record that it belongs to is in Trash. A command that
 * sets some of its fields rests on those and on where the record stands, such as checked, moved or in Trash.
 * Answering one conflict with a file therefore leaves the conflicts about other fields open.
 */
function recordState(store: Store, id: string, input: Record<string, unknown> = {}): unknown {
  const [schema, record] = [tableOf(id)?.schema, recordOf(store, id)];
  if (!schema || !record) return null;
  if (schema.prefix === undefined) return record;
  const given = { ...input, ...(input.fields as object | undefined) };
  const isSet = (name: string) => (name === 'ownPriority' ? 'priority' : name) in given;
  const all = Object.entries(schema.fields);
  const fields = all.some(([name]) => isSet(name))
    ? all.filter(([name, { history }]) => isSet(name) || history === 'said-by-action')
    : all;
  const data = userDataOf({ ...schema, fields: Object.fromEntries(fields) }, record);
  const owners = idsIn(Object.fromEntries(data)).map((each) => recordOf(store, each)?.trashedAt);
  return [data, owners];
}

function stateOf(store: Store, id: string | null, pick: DataPicker): unknown {
  if (id === null) return null;
  const todo = todos.get(store, id);
  if (todo) return pick.todo(todo);
  const reminder = reminders.get(store, id);
  if (!reminder) return recordState(store, id);
  // A linked todo matters only as far as it proves the reminder done or pins it.
  const linked = todos.get(store, reminder.todoId ?? '');
  return [
    pick.reminder(reminder),
    linked && [linked.done, linked.trashedAt, linked.starred, linked.ownPriority],
    store.all('SELECT id FROM messages WHERE reminder_id = :id', { id }),
  ];
}

export const basisOf = (store: Store, subjects: Subjects, pick = USER_DATA): string =>
  digest([
    stateOf(store, subjects.target, pick),
    stateOf(store, subjects.witness, pick),
    ...commandSubjects(subjects).map((id) => recordState(store, id, subjects.command?.input)),
  ]);

/** Every basis that stands for the records as they are now: today's, and the one that Tend 0.1.0 computed. */
export const acceptedBases = (store: Store, subjects: Subjects): string[] =>
  [USER_DATA, FIRST_RELEASE_DATA].map((pick) => basisOf(store, subjects, pick));

/** Whether the records are still as they were when the proposal was made. */
export function basisHolds(
  store: Store,
  proposal: Subjects & Pick<Proposal, 'basis' | 'createdAt'>,
): boolean {
  const { target, witness, basis, createdAt } = proposal;
  if (basisOf(store, proposal) === basis) return true;
  // The bases of earlier releases leave out the records that only the command names, so their times must tell.
  const isUntouched = (id: string) => {
    const record = recordOf(store, id);
    return typeof record?.updatedAt === 'string' ? record.updatedAt <= createdAt : record !== undefined;
  };
  return (
    acceptedBases(store, { target, witness }).includes(basis) && commandSubjects(proposal).every(isUntouched)
  );
}
