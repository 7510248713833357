import type { todoContract } from '../../../../src-shared/contract/todos';
import { refLabel } from '../../../../src-shared/text/github-ref';
import type { Adjustment, Todo } from '../../../../src-shared/records';
import { isBlocked } from '../../../../src-shared/rules/blocked';
import { guidelineKind, guidelinePriority } from '../../../../src-shared/rules/guidelines';
import { subjectOf } from '../../../../src-shared/rules/label';
import { myMoves } from '../../../../src-shared/rules/move';
import { isPlannedNow } from '../../../../src-shared/rules/plan';
import { statusOf } from '../../../../src-shared/rules/status';
import { viewTodo } from '../../../../src-shared/rules/views/item';
import type { Handlers } from '../../../kernel/core/feature';
import { spanAfter } from '../due-spans';
import { wakeFor } from '../../../kernel/records/due-dates';
import { todoKeyAfter } from '../../../kernel/records/folder-state';
import { highestKey } from '../../../kernel/store/ids';
import { defaultPriorityKey, type DefaultPriority } from '../../../kernel/records/github-cache';
import { readSettings } from '../../../kernel/records/settings';
import { blankTodo, needEditable, findTodo, todos } from '../../../kernel/records/todos';
import { waitAfter } from '../waits/set-wait';
import { listTodos } from './list';
import { completeOccurrence, seriesAfter, skipOccurrence } from './series';

const BLOCKED_ADJUSTMENT: Adjustment = { priority: 'P5', reason: 'blocked' };

/** Blocking lowers a todo until it is unblocked. A priority chosen by hand always wins. */
function adjustmentAfter(todo: Pick<Todo, 'status' | 'adjustment'>, status: string, priorityGiven: boolean) {
  if (priorityGiven) return null;
  if (isBlocked(status) === isBlocked(todo.status)) return todo.adjustment;
  return isBlocked(status) ? BLOCKED_ADJUSTMENT : null;
}

/** Names what the todo follows on GitHub, so that an edit which changes that can be noticed. */
function followedItem(todo: Todo): string {
  const subject = subjectOf(todo);
  return `${todo.type} ${subject ? refLabel(subject) : ''}`;
}

export const todoHandlers: Handlers<typeof todoContract> = {
  'todos.list': listTodos,

  'todos.add': (context, { priority, wait, ...fields }) => {
    const { store, now } = context;
    const blank = blankTodo(now.instant);
    const { type = blank.type, status = blank.status } = fields;
    const kind = guidelineKind(type, status);
    const todo = todos.insert(store, {
      ...blank,
      id: todos.idOf(todoKeyAfter(store, highestKey(store, todos.name))),
      ...fields,
      ...seriesAfter(context, fields),
      ...waitAfter(context, wait),
      ownPriority: priority ?? guidelinePriority(readSettings(store).guidelines, { ...fields, type, status }),
      priorityByHand: priority !== undefined,
      adjustment: adjustmentAfter(blank, status, priority !== undefined),
    });
    if (priority === undefined && subjectOf(todo))
      store.remember(defaultPriorityKey(todo.id), {
        kind,
        priority: todo.ownPriority,
      } satisfies DefaultPriority);
    return viewTodo(todo, now.today);
  },

  'moves.markSeen': ({ store, now }, { ids }) =>
    [...new Set(ids)].map((id) => {
      const todo = needEditable(findTodo(store, id), id);
      const seenMoves = [...todo.seenMoves, ...myMoves(todo).map((move) => move.id)];
      return viewTodo(todos.update(store, todo.id, { seenMoves }), now.today);
    }),

  'waits.end': ({ run, now }, { id }) => run('todos.update', { id, wait: null, planned: now.today }),

  'todos.skip': (context, { id }) =>
    viewTodo(skipOccurrence(context, needEditable(findTodo(context.store, id), id)), context.now.today),

  'todos.update': (context, { id, priority, wait, done, ...fields }) => {
    const { store, now } = context;
    const todo = needEditable(findTodo(store, id), id);
    const status = fields.status ?? statusOf(todo);
    const adjustment = adjustmentAfter({ ...todo, status: statusOf(todo) }, status, priority !== undefined);
    const observed =
      todo.observed && status !== statusOf(todo) ? { ...todo.observed, status: null } : undefined;
    const priorityByHand = todo.priorityByHand || priority !== undefined;
    const patch = {
      ...fields,
      ...seriesAfter(context, fields, todo),
      ...waitAfter(context, wait, todo),
      ...wakeFor(fields.due, todo),
      ...spanAfter(fields.due, todo.due, fields.dueThrough),
      ...wakeFor(fields.planned, todo),
      ...(fields.planned !== undefined && !isPlannedNow(fields.planned, now.today) && { handOrder: null }),
      ownPriority: priority,
      priorityByHand,
      adjustment,
      observed,
    };
    // Once a todo follows another pull request or issue, what GitHub said about the old one no longer applies.
    const relinked = todo.observed !== null && followedItem(todo) !== followedItem({ ...todo, ...fields });
    const cleared = relinked && {
      observed: null,
      adjustment: isBlocked(fields.status ?? todo.status) ? adjustment : null,
    };
    const completesOccurrence = done && !todo.done && todo.repeat;
    const edited = todos.update(store, todo.id, {
      ...patch,
      ...cleared,
      ...(!completesOccurrence && { done }),
    });
    return viewTodo(completesOccurrence ? completeOccurrence(context, edited, done) : edited, now.today);
  },
};
