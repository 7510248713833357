import { guidelinePriority } from '../../../src-shared/rules/guidelines';
import type { Context } from '../../kernel/core/feature';
import { blankItem, items } from '../../kernel/records/items';
import { blankListItem, keyAtEnd, listItems } from '../../kernel/records/lists';
import { readSettings } from '../../kernel/records/settings';
import { idOfUid } from '../../kernel/store/references';
import { SERIES, type Outcome } from './links';
import { localDue } from './turns';
import { fieldsOf, findCarried, PHONE_ORIGIN, type Carried, type Placed } from './wanted';

export const PRIORITIES = { high: 'P1', medium: 'P2', low: 'P4' } as const;

/** Makes the record of a task that is new to Tend. */
export function addRecord(context: Context, uid: string, task: Placed): Outcome {
  const { store, now, run } = context;
  const title = task.title || 'Untitled task';
  if (task.list) {
    const listId = idOfUid(store, task.list);
    const orderKey = keyAtEnd(store, listId);
    const { id } = listItems.insert(store, {
      ...blankListItem(now.instant),
      uid,
      listId,
      text: title,
      orderKey,
    });
    run('lists.edit', { id, text: title });
    if (task.state !== 'open') run('lists.check', { ids: [id] });
  } else {
    const blank = { ...blankItem(now.instant), description: title };
    const { id } = items.insert(store, {
      ...blank,
      uid,
      kind: 'todo',
      origin: PHONE_ORIGIN + uid,
      ownPriority: guidelinePriority(readSettings(store).guidelines, blank),
      captured: task.state === 'open',
    });
    run('items.update', {
      id,
      description: title,
      notes: task.notes,
      checklist: task.steps,
      links: task.link ? [task.link] : [],
      due: task.due && localDue(task.due, now.zone),
      ...(task.priority && { priority: PRIORITIES[task.priority] }),
      ...(task.state === 'open' && { repeat: task.repeat }),
      ...(task.state === 'done' && { done: now.today }),
    });
  }
  const agreed = fieldsOf(context, findCarried(store, uid) as Carried);
  return { record: uid, turn: agreed.repeat ? SERIES : '', agreed };
}
