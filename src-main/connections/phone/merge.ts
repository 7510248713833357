// Takes into a record what the phone has changed in its task. Where both sides have changed a field, the phone's
// value stands, because Tend's is in the journal and the phone's would be nowhere.
import { isDeepStrictEqual as same } from 'node:util';
import type { Item } from '../../../src-shared/records';
import { guidelinePriority } from '../../../src-shared/rules/guidelines';
import { mergeLines, mergeTyped } from '../../../src-shared/text/merge-lines';
import type { Repeat } from '../../../src-shared/time/repeat';
import type { Todo } from '../../formats/icalendar/todo-read';
import type { Context } from '../../kernel/core/feature';
import { blankItem, items } from '../../kernel/records/items';
import { blankListItem, keyAtEnd, listItems } from '../../kernel/records/lists';
import { hasChangedSince } from '../../kernel/store/past-values';
import { idOfUid } from '../../kernel/store/references';
import { readSettings } from '../../kernel/records/settings';
import { withSteps } from '../../kernel/records/workstream-list';
import { readStamp, twinUid } from './identity';
import { SERIES, type Link } from './links';
import { mergeSteps, offerLostText } from './texts';
import { advanceTo, completeAsTicked, completeOtherTurn, hasAdvanced, hasPassed, localDue } from './turns';
import {
  currentTurn,
  CUT_MARK,
  fieldsOf,
  findCarried,
  isListItem,
  MERGED,
  PHONE_ORIGIN,
  type Carried,
  type Fields,
  type Merged,
} from './wanted';

/** A task, with the uid of the list of Tend to which its task list belongs. */
export type Placed = Todo & Pick<Fields, 'list'>;

/** What is known from before. Both are missing when the task and the record meet for the first time. */
export interface Past {
  seen?: Placed;
  agreed?: Fields;
}

type Outcome = Pick<Link, 'record' | 'turn' | 'agreed'>;

const PRIORITIES = { high: 'P1', medium: 'P2', low: 'P4' } as const;
/** The fields that only an edit of one column can change. A due time also changes with the zone. */
const COLUMNS: Partial<Record<Merged, string>> = { title: 'description', notes: 'notes', steps: 'checklist' };
const OF_LIST_ITEMS: Merged[] = ['list', 'title', 'state'];
const OF_OTHER_TURNS: Merged[] = ['title', 'notes', 'steps', 'link', 'priority'];

const isEmpty = (value: unknown) => value === null || value === '' || same(value, []);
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

/** Which side has changed a field in which the two differ. `ours?` and `theirs?` are guesses by the clocks. */
function whoChanged(
  { store }: Context,
  field: Merged,
  record: Carried,
  ours: Fields,
  theirs: Placed,
  { seen, agreed }: Past,
) {
  const stamp = theirs.stamp === seen?.stamp ? undefined : readStamp(theirs.stamp);
  const column = seen || isListItem(record) ? undefined : COLUMNS[field];
  // Another computer may have written the task with a change that has not come here yet.
  const isBehind =
    stamp !== undefined &&
    (stamp.updatedAt > record.updatedAt ||
      (column !== undefined && !hasChangedSince(store, items.name, record.uid, column, stamp.updatedAt)));
  // Tend wrote this value, and either never noted that or has since been overwritten with an old copy.
  if (!isBehind && stamp?.had(field, theirs[field])) return 'ours';
  if (seen && agreed) {
    if (same(seen[field], theirs[field])) return 'neither';
    return same(agreed[field], ours[field]) ? 'theirs' : 'both';
  }
  if (stamp?.had(field, ours[field])) return 'theirs';
  const isNewer = isBehind || (theirs.modifiedAt ?? '') > record.updatedAt;
  return isEmpty(ours[field]) || (isNewer && !isEmpty(theirs[field])) ? 'both' : 'ours?';
}

function notesAfter(context: Context, item: Item, ours: Fields, theirs: Placed, past: Past, isBoth: boolean) {
  const base = past.seen?.notes ?? (isBoth ? undefined : ours.notes);
  const isCut = [ours.notes, theirs.notes].some((notes) => notes.includes(CUT_MARK)) && base !== item.notes;
  if (isCut) return mergeTyped(base ?? ours.notes, item.notes, theirs.notes).replace(`\n${CUT_MARK}`, '');
  const merged = base && mergeLines(base.split('\n'), theirs.notes.split('\n'), item.notes.split('\n'));
  if (merged) return merged.join('\n');
  if (isBoth) offerLostText(context, item, 'notes', { lost: item.notes, kept: theirs.notes });
  return theirs.notes;
}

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

export function trash({ run }: Context, record: Carried): void {
  if (isListItem(record)) run('lists.remove', { ids: [record.id] });
  else run('items.remove', { ids: [record.id] });
}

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
  const advances = rule && taken.has('due') && hasAdvanced(rule, (seen ?? ours).due, task.due, now.zone);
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
