import type { Message, Item } from '../../../../src-shared/records';
import type { List, ListItem } from '../../../../src-shared/records/lists';
import { compareIds } from '../../../../src-shared/records/references';
import type { Unsaved } from '../../../../src-shared/records/schema';
import type { PriorityNote } from '../../../../src-shared/records/sweep';
import { defaultPriority, guidelineKind } from '../../../../src-shared/rules/guidelines';
import { awaitedRef, waitMark } from '../../../../src-shared/rules/wait';
import { convertChecklists } from '../../../features/items/workstream-steps';
import type { Context } from '../../../kernel/core/feature';
import { blankList, blankListItem, listItems, lists } from '../../../kernel/records/lists';
import { alertedMoves, blankItem, items } from '../../../kernel/records/items';
import { messages } from '../../../kernel/records/messages';
import { readSettings } from '../../../kernel/records/settings';
import { priorityNotes } from '../../../kernel/records/sweep';
import { applySweepRecords } from './apply-sweep';
import { keysInMergedLists } from './merge-lists';
import type { Plan, Step } from './plan';
import { joinWorkstreams } from './workstreams';

/**
 * A record of Tend's own export keeps its former origin. If it gets a new id, it takes the import's origin
 * instead, so that a second import can recognise it.
 */
function originOf({ item, id }: Step): string | null {
  if (item.formerOrigin === undefined) return item.origin;
  return item.formerOrigin ?? (item.id === id ? null : item.origin);
}

/** A condition about another item names it by the id that it has here, and is dropped if it has none. */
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
  const item = blankItem(now.instant);
  const list = blankList(now.instant);
  const listItem = blankListItem(now.instant);
  const ids = new Map(plan.steps.map(({ item, id }) => [item.origin, id]));
  const idOf = (origin = '') => ids.get(origin) ?? null;
  joinWorkstreams(store, plan.steps);
  const mergedKeys = keysInMergedLists(store, plan.steps);
  const steps = plan.steps.filter(({ isNew }) => isNew).sort((a, b) => compareIds(a.id, b.id));
  progress(0, steps.length);
  const added = {
    items: [] as Unsaved<Item>[],
    notes: [] as Unsaved<PriorityNote>[],
    messages: [] as Unsaved<Message>[],
    lists: [] as Unsaved<List>[],
    listItems: [] as Unsaved<ListItem>[],
  };
  for (const step of steps) {
    const { kind, fields, linksTo } = step.item;
    const [id, origin] = [step.id, originOf(step)];
    const todoId = idOf(linksTo?.todo);
    if (kind === 'message') {
      added.messages.push({ ...fields, id, origin, todoId, reminderId: idOf(linksTo?.reminder) });
    } else if (kind === 'priority note') {
      added.notes.push({ ...fields, id, origin });
    } else if (kind === 'list') {
      added.lists.push({ ...list, ...fields, id, origin });
    } else if (kind === 'list item') {
      const listId = idOf(linksTo?.list) ?? '';
      const orderKey = mergedKeys.get(step) ?? fields.orderKey;
      added.listItems.push({ ...listItem, ...fields, id, origin, listId, orderKey });
    } else if (kind === 'todo' || kind === 'reminder') {
      const { type = item.type, status = item.status } = fields;
      const ownPriority = fields.ownPriority ?? defaultPriority(guidelines, guidelineKind(type, status));
      const wait = relinkedWait(fields, idOf(linksTo?.awaited));
      added.items.push({
        ...item,
        ...fields,
        ...wait,
        ownPriority,
        id,
        kind,
        origin,
        todoId,
        captured: false,
      });
    }
  }
  // They are inserted together, because an item may name a later one.
  items.insertMany(store, added.items);
  // The proposals that follow rest on the workstreams as they will be.
  convertChecklists(context);
  // A wait that had ended before the import is no news.
  for (const each of added.items)
    if (each.waitState?.status === 'ready') alertedMoves.set(store, each.id, [waitMark(each)]);
  priorityNotes.insertMany(store, added.notes);
  messages.insertMany(store, added.messages);
  lists.insertMany(store, added.lists);
  listItems.insertMany(store, added.listItems);
  applySweepRecords(context, plan);
  progress(steps.length, steps.length);
}
