import type { Message, Item } from '../../../src-shared/records';
import {
  LANES,
  type BoardCase,
  type BoardMessage,
  type BoardReminder,
  type Lane,
} from '../../../src-shared/records/board';
import { oneLine, shorten } from '../../../src-shared/text';
import { isBlocked } from '../../../src-shared/rules/blocked';
import { statusOf } from '../../../src-shared/rules/status';
import { reminderFieldsOf } from '../../../src-shared/rules/views/reminder-fields';
import { items } from '../../kernel/records/items';
import { messages, OF_ITEM } from '../../kernel/records/messages';
import { withSteps } from '../../kernel/records/workstream-list';
import type { Store } from '../../kernel/store/store';

const PREVIEW = 160;

export const caseIdOf = (store: Store, todoId: string | null): string | undefined =>
  todoId === null ? undefined : (items.get(store, todoId)?.alias ?? todoId);

/** Only the Done date puts a todo in the done lane, whatever its status says. */
export function laneOf(todo: Item): Lane {
  if (todo.done) return 'done';
  const status = statusOf(todo);
  if (isBlocked(status)) return 'waiting_for_input';
  const named = LANES.find((lane) => lane === status.toLowerCase().replaceAll(' ', '_'));
  if (named && named !== 'done') return named;
  if (todo.ownPriority === 'P0') return 'urgent';
  return status === '' ? 'todo' : 'in_progress';
}

export function boardReminder(store: Store, reminder: Item): BoardReminder {
  const { id, labels, checklist, createdAt, updatedAt } = withSteps(store, reminder);
  const { title, detail, status, dueAt } = reminderFieldsOf(reminder);
  return {
    id,
    title,
    detail: detail || undefined,
    status,
    caseId: caseIdOf(store, reminder.todoId),
    dueAt: dueAt ?? undefined,
    repeat: reminder.repeat?.rule,
    domain: reminder.domain ?? undefined,
    labels: labels.length > 0 ? labels : undefined,
    tasks:
      checklist.length > 0 ? checklist.map((task, at) => ({ ...task, id: `${id}-T${at + 1}` })) : undefined,
    createdAt,
    updatedAt,
    completedAt: reminder.completedAt ?? undefined,
  };
}

export function boardCase(store: Store, todo: Item): BoardCase {
  const id = todo.alias ?? todo.id;
  return {
    id,
    todoId: todo.id,
    title: todo.description,
    summary: todo.notes,
    status: laneOf(todo),
    statusText: statusOf(todo),
    priority: todo.ownPriority,
    starred: todo.starred,
    dueAt: todo.due ?? undefined,
    domain: todo.domain ?? undefined,
    labels: todo.labels.length > 0 ? todo.labels : undefined,
    tasks: withSteps(store, todo).checklist.map(({ title, done }, at) => ({
      id: `${id}-T${at + 1}`,
      title,
      status: done ? 'done' : 'open',
    })),
    messageIds: store
      .all<{ id: number }>(`SELECT id FROM messages WHERE ${OF_ITEM} ORDER BY id`, { uid: todo.uid })
      .map((message) => messages.idOf(message.id)),
    createdAt: todo.createdAt,
    updatedAt: todo.updatedAt,
  };
}

export function boardMessage(
  store: Store,
  { reminderId, todoId, url, origin: _origin, mail: _mail, ...message }: Message,
): BoardMessage {
  return {
    ...message,
    preview: shorten(oneLine(message.body.slice(0, PREVIEW * 2)), PREVIEW),
    url: url ?? undefined,
    reminderId: reminderId ?? undefined,
    caseId: caseIdOf(store, todoId),
  };
}
