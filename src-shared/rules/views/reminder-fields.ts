import { DEFAULT_PRIORITY, stateOf, type Item } from '../../records';
import { priorityOf } from '../priority';
import { statusOf } from '../status';

/** What the command line, MCP and the board's routes call a reminder's fields. Its free status is `statusText`. */
export function reminderFieldsOf(item: Item) {
  const priority = priorityOf(item);
  return {
    title: item.description,
    label: item.description,
    detail: item.notes,
    dueAt: item.due,
    status: stateOf(item),
    statusText: statusOf(item),
    priority: priority === DEFAULT_PRIORITY && !item.priorityByHand ? null : priority,
    completedAt: item.completedAt,
  };
}

/** The fields that a reminder has over a todo in a row of a list, which leaves out the long detail. */
export function reminderRowOf(item: Item) {
  if (item.kind !== 'reminder') return undefined;
  const { detail: _detail, ...fields } = reminderFieldsOf(item);
  return fields;
}
