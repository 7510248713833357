import type { Message, Item } from '../../../../src-shared/records';
import type { List, ListItem } from '../../../../src-shared/records/lists';
import type { Unsaved } from '../../../../src-shared/records/schema';
import type { PriorityNote } from '../../../../src-shared/records/sweep';
import { defaultPriority, guidelineKind } from '../../../../src-shared/rules/guidelines';
import { awaitedRef, waitMark } from '../../../../src-shared/rules/wait';
import type { Context } from '../../../kernel/core/feature';
import { blankList, blankListItem, lastPosition, listItems, lists } from '../../../kernel/records/lists';
import { alertedMoves, blankItem, items } from '../../../kernel/records/items';
import { messages } from '../../../kernel/records/messages';
import { readSettings } from '../../../kernel/records/settings';
import { priorityNotes } from '../../../kernel/records/sweep';
import { applySweepRecords } from './apply-sweep';
import type { Plan, Step } from './plan';

const BATCH = 5000;

/**
 * A record of Tend's own export keeps its former origin. If it gets a new id, it takes the import's origin
 * instead, so that a second import can recognise it.
 */
function originOf({ item, id }: Step): string | null {
  if (item.formerOrigin === undefined) return item.origin;
  return item.formerOrigin ?? (item.id === id ? null : item.origin);
}

/** A condition about another todo names it by the id that it has here, and is dropped if it has none. */
function relinkedWait({ wait, waitState }: Partial<Item>, on: string | null): Partial<Item> {
  if (!wait || awaitedRef(wait)) return {};
  if (on === null) return { wait: null, waitState: null };
  const evidence = waitState?.evidence?.replace(wait.on, on) ?? null;
  return { wait: { ...wait, on }, waitState: waitState ? { ...waitState, evidence } : null };
}

/** Runs inside one write, so an import either happens completely or not at all. */
export function applyPlan(
  context: Context,
  plan: Plan,
  progress: (done: number, total: number) => void,
): void {
  const { store, now, run } = context;
  if (Object.keys(plan.settings).length > 0) run('settings.update', plan.settings);
  const { guidelines } = readSettings(store);
  const todo = blankItem(now.instant);
  const reminder = blankItem(now.instant);
  const list = blankList(now.instant);
  const listItem = blankListItem(now.instant);
  const ids = new Map(plan.steps.map(({ item, id }) => [item.origin, id]));
  const idOf = (origin = '') => ids.get(origin) ?? null;
  const merged = plan.steps.filter(({ item, isNew }) => item.kind === 'list' && !isNew);
  const ends = new Map(merged.map(({ id }) => [id, lastPosition(store, id)]));
  // Ids of one kind differ only in their number, so the shorter is the lower.
  const steps = plan.steps
    .filter(({ isNew }) => isNew)
    .sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1));
  for (let done = 0; done < steps.length; done += BATCH) {
    progress(done, steps.length);
    const batch = {
      todos: [] as Unsaved<Item>[],
      reminders: [] as Unsaved<Item>[],
      notes: [] as Unsaved<PriorityNote>[],
      messages: [] as Unsaved<Message>[],
      lists: [] as Unsaved<List>[],
      items: [] as Unsaved<ListItem>[],
    };
    for (const step of steps.slice(done, done + BATCH)) {
      const { kind, fields, linksTo } = step.item;
      const [id, origin] = [step.id, originOf(step)];
      const todoId = idOf(linksTo?.todo);
      if (kind === 'reminder') {
        batch.reminders.push({ ...reminder, ...fields, id, origin, todoId });
      } else if (kind === 'message') {
        batch.messages.push({ ...fields, id, origin, todoId, reminderId: idOf(linksTo?.reminder) });
      } else if (kind === 'priority note') {
        batch.notes.push({ ...fields, id, origin });
      } else if (kind === 'list') {
        batch.lists.push({ ...list, ...fields, id, origin });
      } else if (kind === 'list item') {
        const listId = idOf(linksTo?.list) ?? '';
        const position = (ends.get(listId) ?? 0) + fields.position;
        batch.items.push({ ...listItem, ...fields, id, origin, listId, position });
      } else if (kind === 'todo') {
        const { type = todo.type, status = todo.status } = fields;
        const ownPriority = fields.ownPriority ?? defaultPriority(guidelines, guidelineKind(type, status));
        batch.todos.push({ ...todo, ...fields, ...relinkedWait(fields, todoId), ownPriority, id, origin });
      }
    }
    items.insertMany(store, batch.todos);
    // A wait that had ended before the import is no news.
    for (const each of batch.todos)
      if (each.id && each.waitState?.status === 'ready') alertedMoves.set(store, each.id, [waitMark(each)]);
    items.insertMany(store, batch.reminders);
    priorityNotes.insertMany(store, batch.notes);
    messages.insertMany(store, batch.messages);
    lists.insertMany(store, batch.lists);
    listItems.insertMany(store, batch.items);
  }
  applySweepRecords(context, plan);
  progress(steps.length, steps.length);
}
