import type { CheckedInput } from '../../../src-shared/contract';
import type { boardContract } from '../../../src-shared/contract/board';
import { AppError } from '../../../src-shared/errors';
import type { Context, Handlers } from '../../kernel/core/feature';
import { needItem } from '../../features/items/find';
import { items } from '../../kernel/records/items';
import { messages } from '../../kernel/records/messages';
import { highestKey } from '../../kernel/store/ids';
import type { Store } from '../../kernel/store/store';
import { labelsInUse, reminderFieldsFrom } from './fields';
import { searchBoard } from './search';
import { boardCase, boardMessage, boardReminder } from './shapes';

const versionOf = (store: Store): number => highestKey(store, 'journal');

/** The board treats a record in Trash as missing, so that an assistant cannot take it for evidence. */
function onBoard<T extends { trashedAt: string | null }>(record: T | undefined, what: string): T {
  if (!record || record.trashedAt) throw new AppError('not-found', `There is no ${what}.`);
  return record;
}

const needReminder = (store: Store, id: string) => onBoard(items.get(store, id), `reminder ${id}`);

const withReminder = (store: Store, id: string) => ({
  reminder: boardReminder(store, needReminder(store, id)),
  version: versionOf(store),
});

const messagesOf = (store: Store, column: 'reminder_id' | 'todo_id', id: string) =>
  messages
    .where(store, `${column} = :id ORDER BY received_at`, { id })
    .map((each) => boardMessage(store, each));

function update(context: Context, { id, expectedVersion, status, ...fields }: CheckedInput<'board.update'>) {
  const { store, run } = context;
  const before = needReminder(store, id);
  if (expectedVersion !== undefined && expectedVersion !== versionOf(store))
    throw new AppError('conflict', `The board is at version ${versionOf(store)}, not ${expectedVersion}.`);
  const changes = status !== undefined && status !== before.status;
  if (changes) store.entry.action = { open: 'Reopened', done: 'Completed', dismissed: 'Dismissed' }[status];
  const { todoId } = run('items.update', { id, ...reminderFieldsFrom(context, fields) });
  if (changes && status !== 'open' && todoId) {
    const verb = status === 'done' ? 'complete' : 'dismiss';
    run('sweep.close', { id, verb, why: 'Closed by an assistant', approved: false });
  } else if (changes) run('items.update', { id, status });
  return withReminder(store, id);
}

export const boardHandlers: Handlers<typeof boardContract> = {
  'board.reminders': ({ store, run }, { status, caseId, ...query }) => {
    const { rows, total } = run('reminders.list', { ...query, status: status ?? 'all', todoId: caseId });
    return { reminders: rows.map((row) => boardReminder(store, row)), total, version: versionOf(store) };
  },

  'board.reminder': ({ store }, { id }) => ({
    ...withReminder(store, id),
    messages: messagesOf(store, 'reminder_id', id),
  }),

  'board.case': ({ store, run }, { id }) => {
    const todo = onBoard(items.get(store, id), `case ${id}`);
    const activity = run('sweep.log', { todoId: todo.id, limit: 50 })
      .filter(({ verb }) => verb !== 'restore')
      .map(({ day, verb, reminderId, title }) => ({
        ts: day,
        verb: verb === 'complete' ? ('reminder_completed' as const) : ('reminder_dismissed' as const),
        detail: `${reminderId} ${title}`,
      }));
    return {
      case: { ...boardCase(store, todo), activity },
      messages: messagesOf(store, 'todo_id', todo.id),
      reminders: run('board.reminders', { caseId: todo.id }).reminders,
      version: versionOf(store),
    };
  },

  'board.priorities': ({ store, run }) => {
    const { notes, starred, pressing } = run('priorities.get', {});
    return {
      priorities: notes.map(({ position, origin: _origin, ...note }) => ({
        ...note,
        position: position ?? undefined,
      })),
      starred: starred.map((todo) => boardCase(store, todo)),
      pressing: pressing.map((todo) => boardCase(store, todo)),
      version: versionOf(store),
    };
  },

  'board.labels': ({ store }) => labelsInUse(store),
  'board.search': searchBoard,

  'board.create': (context, fields) =>
    withReminder(
      context.store,
      context.run('items.add', {
        kind: 'reminder',
        ...reminderFieldsFrom(context, fields),
        title: fields.title,
      }).id,
    ),
  'board.update': update,

  'board.note': (context, { id, body }) => {
    const item = needItem(context, id);
    const after = (text: string) =>
      `${text.trimEnd()}\n\n**${context.now.today}** ${body}`.replace(/^\n\n/, '');
    if (item.kind === 'todo') context.run('items.update', { id, notes: after(item.notes) });
    else context.run('items.update', { id, detail: after(item.detail) });
    return { id: item.id };
  },

  'board.propose': async (context, { changes }) => (await import('./propose')).propose(context, changes),
};
