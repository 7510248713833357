import type { Reminder, Todo } from '../../../src-shared/records';

const TODO_FIELDS = 'description type status ownPriority due done notes checklist starred trashedAt';

const REMINDER_FIELDS = `id title detail status dueAt repeat priority todoId completedAt closedAt
  checklist labels domain snoozedUntil origin createdAt updatedAt trashedAt`;

const entriesOf = (record: Record<string, unknown>, names: string) =>
  names.split(/\s+/).map((name) => [name, record[name]] as const);

/**
 * What Tend 0.1.0 put into a proposal's basis. Its stores and exports hold digests of exactly these
 * fields in this order, so never add a field here.
 */
export const FIRST_RELEASE_DATA = {
  todo: (todo: Todo) => entriesOf(todo, TODO_FIELDS).map(([, value]) => value),
  reminder: (reminder: Reminder) => ({
    ...Object.fromEntries(entriesOf(reminder, REMINDER_FIELDS)),
    updatedAt: null,
  }),
};
