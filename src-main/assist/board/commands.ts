import type { CheckedInput } from '../../../src-shared/contract';
import type { boardContract } from '../../../src-shared/contract/board';
import { AppError } from '../../../src-shared/errors';
import { kindOfId, stateOf, type Item, type ItemKind } from '../../../src-shared/records';
import type { Context, Handlers } from '../../kernel/core/feature';
import { needItem } from '../../features/items/find';
import { items } from '../../kernel/records/items';
import { messagesOf } from '../../kernel/records/messages';
import { highestKey } from '../../kernel/store/ids';
import type { Store } from '../../kernel/store/store';
import { labelsInUse, reminderFieldsFrom } from './fields';
import { searchBoard } from './search';
import { boardCase, boardMessage, boardReminder } from './shapes';

const versionOf = (store: Store): number => highestKey(store, 'journal');

const STATUS_COMMANDS = { open: 'items.reopen', done: 'items.complete', dismissed: 'items.dismiss' } as const;

/**
 * The board treats an item in Trash as missing, so that an assistant cannot take it for evidence. One that has
 * changed its kind is still found by its old id.
 */
function onBoard(store: Store, id: string, kind: ItemKind): Item {
  const item = items.get(store, id);
  if (!item || item.trashedAt || (item.kind !== kind && kindOfId(id) !== kind))
    throw new AppError('not-found', `There is no ${kind === 'todo' ? 'case' : kind} ${id}.`);
  return item;
}

const needReminder = (store: Store, id: string) => onBoard(store, id, 'reminder');

const withReminder = (store: Store, id: string) => ({
  reminder: boardReminder(store, needReminder(store, id)),
  version: versionOf(store),
});

const boardMessages = (store: Store, item: Item) =>
  messagesOf(store, item).map((each) => boardMessage(store, each));

function update(context: Context, { id, expectedVersion, status, ...fields }: CheckedInput<'board.update'>) {
  const { store, run } = context;
  const before = needReminder(store, id);
  if (expectedVersion !== undefined && expectedVersion !== versionOf(store))
    throw new AppError('conflict', `The board is at version ${versionOf(store)}, not ${expectedVersion}.`);
  // A caller that closes what is closed works from an old list. One that also sends fields is editing the record.
  const onlyCloses = status && status !== 'open' && Object.values(fields).every((each) => each === undefined);
  if (onlyCloses && stateOf(before) !== 'open')
    throw new AppError('not-found', `There is no open reminder ${id}. It is ${stateOf(before)} already.`);
  const changes = status !== undefined && status !== stateOf(before);
  if (changes) store.entry.action = { open: 'Reopened', done: 'Completed', dismissed: 'Dismissed' }[status];
  const { todoId } = run('items.update', { id, ...reminderFieldsFrom(context, fields) });
  if (changes && status !== 'open' && todoId && before.kind === 'reminder') {
    const verb = status === 'done' ? 'complete' : 'dismiss';
    run('sweep.close', { id, verb, why: 'Closed by an assistant', approved: false });
  } else if (changes) run(STATUS_COMMANDS[status], { ids: [id] });
  return withReminder(store, id);
}

export const boardHandlers: Handlers<typeof boardContract> = {
  'board.reminders': ({ store, run }, { status, caseId, ...query }) => {
    const { rows, total } = run('reminders.list', { ...query, status: status ?? 'all', todoId: caseId });
    return { reminders: rows.map((row) => boardReminder(store, row)), total, version: versionOf(store) };
  },

  'board.reminder': ({ store }, { id }) => ({
    ...withReminder(store, id),
    messages: boardMessages(store, needReminder(store, id)),
  }),

  'board.case': ({ store, run }, { id }) => {
    const todo = onBoard(store, id, 'todo');
    const activity = run('sweep.log', { todoId: todo.id, limit: 50 })
      .filter(({ verb }) => verb !== 'restore')
      .map(({ day, verb, reminderId, title }) => ({
        ts: day,
        verb: verb === 'complete' ? ('reminder_completed' as const) : ('reminder_dismissed' as const),
        detail: `${reminderId} ${title}`,
      }));
    return {
      case: { ...boardCase(store, todo), activity },
      messages: boardMessages(store, todo),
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

  'board.create': (context, { status = 'open', ...fields }) => {
    const given = reminderFieldsFrom(context, fields);
    const { id } = context.run('items.add', { ...given, kind: 'reminder', description: fields.title });
    if (status !== 'open') context.run(STATUS_COMMANDS[status], { ids: [id] });
    return withReminder(context.store, id);
  },
  'board.update': update,

  'board.note': (context, { id, body }) => {
    const item = needItem(context, id);
    const notes = `${item.notes.trimEnd()}\n\n**${context.now.today}** ${body}`.replace(/^\n\n/, '');
    context.run('items.update', { id, notes });
    return { id: item.id };
  },

  'board.propose': async (context, { changes }) => (await import('./propose')).propose(context, changes),
};
