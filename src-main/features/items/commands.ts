import type { itemContract } from '../../../src-shared/contract/items';
import { AppError } from '../../../src-shared/errors';
import type { Todo } from '../../../src-shared/records';
import { dueOf, timeOf } from '../../../src-shared/time/day';
import { hasCome } from '../../../src-shared/time/moment';
import { fullDue } from '../../../src-shared/time/date-words';
import type { ItemView } from '../../../src-shared/rules/views';
import { dueOfItem, repeatOf, viewReminder } from '../../../src-shared/rules/views/item';
import type { Core } from '../../kernel/core/core';
import type { Context, Feature, Handlers } from '../../kernel/core/feature';
import { completionsOf } from '../../kernel/records/logbook';
import { messages, reminders } from '../../kernel/records/reminders';
import { needEditable, todos } from '../../kernel/records/todos';
import { followSpans, spanJob } from './due-spans';
import { findItem, needItem } from './find';
import { appendNote, tickStep } from './notes-and-steps';
import { search } from './search';
import { collectTrash, emptyTrash, keepBackdatedTodos, listTrash, trashJobs } from './trash';

/** Changes each item once, and returns them as they are afterwards. */
function each(context: Context, ids: string[], change: (item: ItemView) => unknown): ItemView[] {
  return [...new Set(ids)].map((id) => {
    change(needItem(context, id));
    return needItem(context, id);
  });
}

function patch(
  { store }: Context,
  item: ItemView,
  fields: Partial<Pick<Todo, 'snoozedUntil' | 'secondPass' | 'trashedAt'>>,
) {
  return item.kind === 'todo'
    ? todos.update(store, item.id, fields)
    : reminders.update(store, item.id, fields);
}

function needRepeating(item: ItemView): ItemView {
  if (!repeatOf(item)) throw new AppError('bad-input', `${item.id} does not repeat.`);
  return item;
}

function restore(context: Context, item: ItemView): void {
  const { store, now, run } = context;
  if (item.kind === 'reminder') {
    patch(context, item, { trashedAt: null });
    run('reminders.update', { id: item.id, status: 'open' });
  } else if (item.trashedAt) {
    todos.update(store, item.id, { trashedAt: null, restoredAt: now.instant });
  }
}

const itemHandlers: Handlers<typeof itemContract> = {
  'items.get': (context, { id }) => {
    const { store, now } = context;
    const item = needItem(context, id);
    const related =
      item.kind === 'todo'
        ? reminders
            .where(store, 'todo_id = :id AND trashed_at IS NULL', { id: item.id })
            .map((reminder) => viewReminder(reminder, now.today))
        : [findItem(context, item.todoId ?? '')].filter((todo) => todo !== undefined);
    const linked = messages.where(store, `${item.kind}_id = :id ORDER BY received_at`, { id: item.id });
    return { item, related, messages: linked };
  },

  'items.complete': (context, { ids }) =>
    each(context, ids, (item) =>
      item.kind === 'todo'
        ? context.run('todos.update', { id: item.id, done: item.done ?? context.now.today })
        : context.run('reminders.update', { id: item.id, status: 'done' }),
    ),

  'items.skip': (context, { ids, others }) =>
    each(context, ids, (item) => {
      if (repeatOf(item) || !others) return context.run(`${item.kind}s.skip`, { id: needRepeating(item).id });
      return others === 'dismiss'
        ? context.run('reminders.dismiss', { ids: [item.id] })
        : context.run('items.reschedule', { ids: [item.id], due: null });
    }),

  'items.endSeries': (context, { ids }) =>
    each(context, ids, (item) =>
      context.run(`${item.kind}s.update`, { id: needRepeating(item).id, repeat: null }),
    ),

  'items.completions': (context, { id, limit }) =>
    completionsOf(context.store, needItem(context, id).id, limit),

  'items.reopen': (context, { ids }) =>
    each(context, ids, (item) => {
      restore(context, item);
      if (item.kind === 'todo') context.run('todos.update', { id: item.id, done: null });
    }),

  'items.snooze': (context, { ids, until, secondPass }) => {
    if (until !== null && hasCome(until, context.now, { updatedAt: context.now.instant })) {
      throw new AppError('bad-input', `Cannot snooze until ${fullDue(until)}, which is not in the future.`);
    }
    return each(context, ids, (item) =>
      patch(context, needEditable(item, item.id), { snoozedUntil: until, secondPass }),
    );
  },

  'items.reschedule': (context, { ids, own, keepTimes, ...common }) =>
    each(context, ids, (item) => {
      const { due: given, dueThrough = null, secondPass } = own[item.id] ?? common;
      const due = given && keepTimes && !timeOf(given) ? dueOf(given, timeOf(dueOfItem(item) ?? '')) : given;
      const fields = { id: item.id, dueThrough, secondPass };
      return item.kind === 'todo'
        ? context.run('todos.update', { ...fields, due })
        : context.run('reminders.update', { ...fields, dueAt: due });
    }),

  'items.prioritise': (context, { ids, priority }) =>
    each(context, ids, ({ kind, id }) =>
      context.run(kind === 'todo' ? 'todos.update' : 'reminders.update', { id, priority }),
    ),

  'items.remove': (context, { ids }) =>
    each(context, ids, (item) => patch(context, item, { trashedAt: item.trashedAt ?? context.now.instant })),

  'items.restore': (context, { ids }) => each(context, ids, (item) => restore(context, item)),

  'items.followSpans': followSpans,
  'items.appendNote': appendNote,
  'items.tickStep': tickStep,
  'items.search': search,
  'trash.list': listTrash,
  'trash.collect': collectTrash,
  'trash.empty': emptyTrash,
};

export const itemFeature = (core: Core) =>
  ({
    handlers: itemHandlers,
    jobs: [...trashJobs(core), spanJob(core)],
    afterWrite: keepBackdatedTodos,
    longRunning: { 'trash.collect': true, 'trash.empty': true },
  }) satisfies Feature;
