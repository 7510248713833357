// Version 1 of the export gives some of a reminder's fields other names than a todo's.
import * as z from 'zod';
import { REMINDER_STATUSES, stateOf, type Item } from '../../../src-shared/records';
import { itemSchema } from '../../../src-shared/records/item-schema';
import { tendField, type RecordOf, type Unsaved } from '../../../src-shared/records/schema';
import * as value from '../../../src-shared/records/values';
import { dayOf } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';

const { description, notes, due, status, priorityByHand: _, dismissed: __, ...shared } = itemSchema.fields;

export const reminderViewSchema = {
  table: 'items',
  prefix: 'REM',
  fields: {
    ...shared,
    title: description,
    detail: notes,
    dueAt: due,
    /** The item's free-text status. Only an export from before reminders had one lacks it. */
    statusText: tendField(() => status.type().optional(), {}),
    status: tendField(() => z.enum(REMINDER_STATUSES), { default: 'open' }),
    /** It is null unless the user chose it. */
    priority: tendField(() => value.priority().nullable(), { default: null }),
  },
};

type ReminderView = Unsaved<RecordOf<typeof reminderViewSchema>>;
type ExportedItem = Unsaved<Omit<Item, 'kind'>>;

export function toReminderView(item: ExportedItem): ReminderView {
  const { id, description, notes, due, status, priorityByHand, dismissed: _, ...rest } = item;
  return {
    id,
    title: description,
    detail: notes,
    status: stateOf(item),
    dueAt: due,
    priority: priorityByHand ? item.ownPriority : null,
    statusText: status,
    ...rest,
  };
}

export function fromReminderView(view: ReminderView, zone: string): ExportedItem {
  const { title, detail, dueAt, statusText, status, priority, ...rest } = view;
  const closedAt = status === 'open' ? null : (rest.closedAt ?? rest.updatedAt);
  // In an export with no `statusText`, a reply alone keeps a reminder in Today. Here that takes a plan.
  const repliedAt = statusText === undefined && rest.reply && [rest.reply.at, rest.updatedAt].sort()[0];
  return {
    ...rest,
    description: title,
    notes: detail,
    due: dueAt,
    status: statusText ?? '',
    planned: repliedAt ? dayOf(localOf(repliedAt, zone)) : rest.planned,
    ownPriority: priority ?? rest.ownPriority,
    priorityByHand: priority !== null,
    done: closedAt && (rest.done ?? dayOf(localOf(rest.completedAt ?? closedAt, zone))),
    dismissed: status === 'dismissed',
    closedAt,
  };
}
