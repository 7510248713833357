import type { itemContract } from '../../../src-shared/contract/items';
import { AppError } from '../../../src-shared/errors';
import { awaitedBy, myMoves, whoseMove } from '../../../src-shared/rules/move';
import type { ItemView } from '../../../src-shared/rules/views';
import { fullDue } from '../../../src-shared/time/date-words';
import { dueOf, timeOf } from '../../../src-shared/time/day';
import { hasCome } from '../../../src-shared/time/moment';
import type { Core } from '../../kernel/core/core';
import type { Context, Feature, Handlers } from '../../kernel/core/feature';
import { checkNotAgentsOwn, markAgentSeen } from '../../kernel/records/agent-runs';
import { viewOf } from '../../kernel/records/item-views';
import { items, needEditable, OLDEST_FIRST } from '../../kernel/records/items';
import { completionsOf } from '../../kernel/records/logbook';
import { messagesOf } from '../../kernel/records/messages';
import { withSteps } from '../../kernel/records/workstream-list';
import { complete, dismiss, reopen, skip } from './close';
import { followSpans, spanJob } from './due-spans';
import { addItem, updateItem } from './edit';
import { findItem, needItem } from './find';
import { listReminders, listTodos } from './list';
import { messageHandlers } from './messages';
import { appendNote, tickStep } from './notes-and-steps';
import { followZones } from './occurrence';
import { remove, restore } from './remove';
import { search } from './search';
import { setWhen, whenFromWords } from './set-when';
import {
  countExpired,
  EVERYTHING,
  collectTrash,
  emptyTrash,
  keepBackdatedTodos,
  listTrash,
  restoreFromTrash,
  trashJobs,
} from './trash';
import { convertChecklists } from './workstream-steps';

/** Changes each item once, and returns them as they are afterwards. */
function each(context: Context, ids: string[], change: (item: ItemView) => unknown): ItemView[] {
  const distinct = new Set(ids.map((id) => needItem(context, id).id));
  return [...distinct].map((id) => {
    change(needItem(context, id));
    return needItem(context, id);
  });
}

/** Like `each`, but it refuses an item that is in Trash. */
const eachEditable: typeof each = (context, ids, change) =>
  each(context, ids, (item) => change(needEditable(item, item.id)));

const handlers: Handlers<typeof itemContract> = {
  'items.add': addItem,
  'items.update': updateItem,

  'items.get': (context, { id }) => {
    const { store, now } = context;
    const item = needItem(context, id);
    const linked = items.where(
      store,
      `todo_uid = :uid AND trashed_at IS NULL ORDER BY ${OLDEST_FIRST.join()}`,
      {
        uid: item.uid,
      },
    );
    const related = [
      findItem(context, item.todoId ?? '') ?? [],
      linked.map((each) => viewOf({ store, now }, each)),
    ];
    return { item, related: related.flat(), messages: messagesOf(store, item) };
  },

  'items.complete': (context, { ids }) =>
    eachEditable(context, ids, (item) =>
      complete(context, item, (!item.dismissed && item.done) || context.now.today),
    ),

  'items.dismiss': (context, { ids }) => eachEditable(context, ids, (item) => dismiss(context, item)),

  'items.skip': (context, { ids, others }) =>
    eachEditable(context, ids, (item) => {
      if (item.repeat || !others) return skip(context, item);
      return others === 'dismiss' ? dismiss(context, item) : updateItem(context, { id: item.id, due: null });
    }),

  'items.endSeries': (context, { ids }) =>
    each(context, ids, ({ id, repeat }) => {
      if (!repeat) throw new AppError('bad-input', `${id} does not repeat.`);
      updateItem(context, { id, repeat: null });
    }),

  'items.completions': (context, { id, limit }) => completionsOf(context.store, needItem(context, id), limit),

  'items.reopen': (context, { ids }) =>
    each(context, ids, (item) => reopen(context, restoreFromTrash(context, item))),

  'items.snooze': (context, { ids, until, untilActivity, secondPass }) => {
    if (until !== null && untilActivity)
      throw new AppError('bad-input', 'A snooze lasts until a time or until activity, not both.');
    if (until !== null && hasCome(until, context.now, { updatedAt: context.now.instant })) {
      throw new AppError('bad-input', `Cannot snooze until ${fullDue(until)}, which is not in the future.`);
    }
    return eachEditable(context, ids, ({ id }) =>
      items.update(context.store, id, {
        snoozedUntil: until,
        snoozedUntilActivity: untilActivity,
        secondPass,
      }),
    );
  },

  'items.reschedule': (context, { ids, own, keepTimes, ...common }) =>
    each(context, ids, (item) => {
      const { due: given, dueThrough = null, secondPass } = own[item.id] ?? common;
      const due = given && keepTimes && !timeOf(given) ? dueOf(given, timeOf(item.due ?? '')) : given;
      updateItem(context, { id: item.id, due, dueThrough, secondPass });
    }),

  'items.plan': (context, { ids, planned }) =>
    each(context, ids, ({ id, done }) => {
      if (done) throw new AppError('conflict', `${id} is done. Reopen it first.`);
      updateItem(context, { id, planned });
    }),

  'items.setWhen': (context, { ids, when: given, moveDeadline, locale }) => {
    const when = typeof given === 'string' ? whenFromWords(context, given, locale) : given;
    return eachEditable(context, ids, (item) => setWhen(context, item, when, moveDeadline));
  },

  'items.prioritise': (context, { ids, priority }) =>
    each(context, ids, ({ id }) => updateItem(context, { id, priority })),

  'items.setArea': (context, { ids, domain }) =>
    each(context, ids, ({ id }) => updateItem(context, { id, domain })),

  'items.changeKind': (context, { ids, kind }) =>
    each(context, ids, ({ id }) => updateItem(context, { id, kind })),

  'items.remove': (context, { ids, withSteps }) =>
    each(context, ids, (item) => remove(context, item, withSteps)),

  // Trash shows every closed reminder, so bringing one back from there reopens it.
  'items.restore': (context, { ids }) =>
    each(context, ids, (item) => {
      const restored = restore(context, item);
      if (item.kind === 'reminder') reopen(context, restored);
    }),

  'moves.markSeen': (context, { ids }) =>
    eachEditable(context, ids, ({ id }) => {
      const item = items.need(context.store, id);
      checkNotAgentsOwn(context, item);
      markAgentSeen(context.store, item);
      items.update(context.store, id, {
        seenMoves: [...item.seenMoves, ...myMoves(item).map((move) => move.id)],
        ...(whoseMove(withSteps(context.store, item), context.now).moveDetail?.kind === 'chase' && {
          chasedAt: context.now.instant,
        }),
      });
    }),

  'moves.markChased': (context, { ids }) =>
    eachEditable(context, ids, ({ id }) => {
      if (!awaitedBy(items.need(context.store, id))?.isPerson)
        throw new AppError('bad-input', `${id} is not waiting for a person, so there is nobody to chase.`);
      items.update(context.store, id, { chasedAt: context.now.instant });
    }),

  'waits.keep': (context, { id: given }) => {
    const { id } = needEditable(needItem(context, given), given);
    if (!awaitedBy(items.need(context.store, id))) throw new AppError('conflict', `${id} is not waiting.`);
    items.update(context.store, id, { chasedAt: context.now.instant });
    return needItem(context, id);
  },

  'waits.end': (context, { id }) => updateItem(context, { id, wait: null, planned: context.now.today }),

  'items.followSpans': followSpans,
  'items.followZones': followZones,
  'items.appendNote': appendNote,
  'items.tickStep': tickStep,
  'items.search': (context, query) => search(context, query).hits,
  'items.searchAndCount': search,
  'todos.list': listTodos,
  'reminders.list': listReminders,
  'trash.list': listTrash,
  'trash.collect': collectTrash,
  'trash.count': ({ store }) => countExpired(store, EVERYTHING),
  'trash.empty': emptyTrash,
};

export const itemFeature = (core: Core) =>
  ({
    handlers: {
      ...handlers,
      ...messageHandlers,
      'moves.markSeen': (context, input) => {
        const seen = handlers['moves.markSeen'](context, input);
        // A run is outside the journal, so nothing else would tell the windows.
        if (seen.some(({ agent }) => agent)) queueMicrotask(() => core.emit({ type: 'changed', tables: [] }));
        return seen;
      },
    },
    jobs: [
      ...trashJobs(core),
      spanJob(core),
      {
        name: 'follow-zones',
        isDue: (last, now) => last?.zone !== now.zone,
        run: () => core.call('items.followZones', {}, 'system'),
      },
    ],
    afterWrite(context) {
      convertChecklists(context);
      keepBackdatedTodos(context);
    },
    longRunning: { 'trash.collect': true, 'trash.empty': true },
  }) satisfies Feature;
