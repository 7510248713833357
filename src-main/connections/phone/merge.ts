// Takes into a record what the phone has changed in its task. Where both sides have changed a field, the phone's
// value stands, because Tend's is in the journal and the phone's would be nowhere.
import { isDeepStrictEqual as same } from 'node:util';
import type { Item } from '../../../src-shared/records';
import type { Repeat } from '../../../src-shared/time/repeat';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { withSteps } from '../../kernel/records/workstream-list';
import { idOfUid } from '../../kernel/store/references';
import { addRecord, PRIORITIES } from './add-record';
import { trash } from './deletions';
import { readStamp, twinUid } from './identity';
import { SERIES, type Outcome } from './links';
import { mergeSteps, notesAfter, offerLostText } from './texts';
import { advanceTo, completeAsTicked, completeOtherTurn, hasAdvanced, hasPassed, localDue } from './turns';
import {
  currentTurn,
  CUT_MARK,
  fieldsOf,
  findCarried,
  isListItem,
  MERGED,
  type Carried,
  type Fields,
  type Merged,
  type Placed,
} from './wanted';
import { whoChanged, type Past } from './who-changed';

const OF_LIST_ITEMS: Merged[] = ['list', 'title', 'state'];
const OF_OTHER_TURNS: Merged[] = ['title', 'notes', 'steps', 'link', 'priority'];

const unticked = <T extends Pick<Fields, 'steps'>>(fields: T): T => ({
  ...fields,
  steps: fields.steps.map(({ title }) => ({ title, done: false })),
});
/** Tasks.org counts COUNT down as it goes. */
const ruleOf = (repeat?: Repeat | null) =>
  repeat?.rule
    .split(';')
    .filter((part) => !/^(?:COUNT=|INTERVAL=1$|WKST=)/.test(part))
    .sort()
    .join(';');

function restore(context: Context, record: Carried): Carried {
  if (isListItem(record)) context.run('lists.restore', { ids: [record.id] });
  else context.run('items.restore', { ids: [record.id] });
  return findCarried(context.store, record.uid) as Carried;
}

/** An item has been moved to a list, or the reverse. What the new record cannot hold stays with the old one in Trash. */
function changeKind(context: Context, record: Carried, task: Placed): Outcome {
  const twin = findCarried(context.store, twinUid(record.uid));
  trash(context, record);
  if (!twin) return addRecord(context, twinUid(record.uid), task);
  const returned = twin.trashedAt ? restore(context, twin) : twin;
  const agreed = fieldsOf(context, returned);
  const seen = { ...task, ...agreed, repeat: task.repeat };
  return mergeTask(context, returned, currentTurn(context, returned), task, { seen, agreed }, false);
}

function takeState(context: Context, item: Item, task: Placed): void {
  const ids = [item.id];
  if (task.state === 'open') context.run('items.reopen', { ids });
  else if (item.done) return;
  else if (task.state === 'done') completeAsTicked(context, item, task);
  else context.run('items.skip', { ids, others: 'dismiss' });
}

/**
 * `hasReturned` says that the task is back after Tend saw it go, which brings its record back from Trash. So does
 * an edit. The outcome's `agreed` differs from the record in exactly what is still to be sent.
 */
export function mergeTask(
  context: Context,
  given: Carried,
  givenTurn: string,
  task: Placed,
  givenPast: Past,
  hasReturned: boolean,
): Outcome {
  const { store, now, run } = context;
  let [record, turn] = [given, givenTurn];
  let ours = fieldsOf(context, record);
  const isCurrent =
    turn === SERIES ||
    turn === currentTurn(context, record) ||
    // The item has begun or ceased to repeat since the task was sent.
    ((!turn || !ours.repeat) && (givenPast.agreed ?? task).due === ours.due) ||
    (!turn && task.repeat !== null);
  const shown = <T extends Pick<Fields, 'steps'>>(fields: T) => (isCurrent ? fields : unticked(fields));
  const theirs = shown(task);
  const past = { seen: givenPast.seen && shown(givenPast.seen), agreed: givenPast.agreed };
  ours = shown(ours);
  const agreed: Fields = {
    ...(past.agreed ?? { ...ours, ...(!isCurrent && { due: task.due, ring: null }) }),
  };
  const taken = new Map<Merged, 'theirs' | 'both'>();

  for (const field of isListItem(record) ? OF_LIST_ITEMS : isCurrent ? MERGED : OF_OTHER_TURNS) {
    const who = same(ours[field], theirs[field])
      ? 'alike'
      : whoChanged(context, field, record, ours, theirs, past);
    if (who === 'neither') continue;
    Object.assign(agreed, { [field]: theirs[field] });
    if (who === 'theirs' || who === 'both') taken.set(field, who);
    if (who === 'ours?' && field === 'steps') taken.set(field, 'both');
    else if (who === 'ours?' && (field === 'title' || field === 'notes') && !record.trashedAt)
      if (field === 'notes' && theirs.notes.includes(CUT_MARK)) taken.set(field, 'both');
      else offerLostText(context, record, field, { lost: theirs[field], kept: ours[field] });
  }
  const outcome = (): Outcome => ({ record: record.uid, turn, agreed });

  if (record.trashedAt) {
    if (task.state !== 'open' || !(taken.size > 0 || (hasReturned && isCurrent))) return outcome();
    record = restore(context, record);
  }
  const { id } = record;
  if (taken.has('list') && (task.list === null || !isListItem(record)))
    return changeKind(context, record, task);
  const title = taken.has('title') && task.title;
  if (title && taken.get('title') === 'both')
    offerLostText(context, record, 'title', { lost: ours.title, kept: title });

  if (isListItem(record)) {
    if (taken.has('list')) run('lists.move', { ids: [id], list: idOfUid(store, task.list ?? '') });
    if (title) run('lists.edit', { id, text: title });
    if (taken.has('state')) run(task.state === 'open' ? 'lists.uncheck' : 'lists.check', { ids: [id] });
    return outcome();
  }

  const { seen } = past;
  const isOpen = task.state === 'open';
  const hasNewRule =
    isCurrent &&
    isOpen &&
    (seen ? ruleOf(seen.repeat) !== ruleOf(task.repeat) : task.repeat && !record.repeat);
  const rule = turn === SERIES && !hasNewRule && (seen?.repeat ?? record.repeat);
  const advances =
    rule &&
    taken.has('due') &&
    hasAdvanced({ repeat: rule, due: (seen ?? ours).due }, task, givenPast.isTicked, now);
  const baseSteps = seen?.steps ?? (taken.get('steps') === 'both' ? [] : ours.steps);
  const edits = {
    ...(title && { description: title }),
    ...(taken.has('notes') && {
      notes: notesAfter(context, record, ours, theirs, past, taken.get('notes') === 'both'),
    }),
    ...(taken.has('steps') && {
      checklist: mergeSteps(baseSteps, withSteps(store, record).checklist, theirs.steps),
    }),
    ...(taken.has('link') && {
      links: [
        ...new Set([task.link ?? [], record.links.filter((link) => link !== (seen ?? ours).link)].flat()),
      ],
    }),
    ...(taken.has('priority') && { priority: task.priority && PRIORITIES[task.priority] }),
    ...(((taken.has('due') && !advances && (isOpen || !record.repeat)) || hasNewRule) && {
      due: task.due && localDue(task.due, now.zone),
    }),
    ...(hasNewRule && { repeat: task.repeat }),
  };
  if (Object.keys(edits).length > 0) run('items.update', { id, ...edits });
  const item = items.need(store, id);
  if (hasNewRule) {
    turn = task.repeat ? SERIES : '';
    agreed.repeat = fieldsOf(context, item).repeat;
  }
  // The guidelines may give a band to a task whose priority was taken away, which is not to be sent back.
  if (taken.has('priority')) agreed.priority = fieldsOf(context, item).priority;

  if (advances) advanceTo(context, item, task);
  else if (!isCurrent) {
    const isMoved = seen ? seen.due !== task.due : readStamp(task.stamp)?.had('due', task.due) === false;
    if (isMoved) agreed.movedTo = task.due;
    if (task.state === 'done' && seen?.state !== 'done') {
      agreed.state = 'done';
      completeOtherTurn(context, item, turn, task);
    }
  } else if (item.repeat && !item.done && !isOpen && (turn === SERIES || !turn)) {
    // The client has closed its own series, and perhaps begun another. The closed task stays as it is.
    if (taken.has('state') && !hasPassed(context, item, task)) takeState(context, item, task);
    if (!items.need(store, id).done) return { record: null, turn: '', agreed: null };
  } else if (taken.has('state')) takeState(context, item, task);
  return outcome();
}
