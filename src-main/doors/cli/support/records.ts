import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';
import { stateOf } from '../../../../src-shared/records';
import type { ProposalView } from '../../../../src-shared/records/proposals';
import { publishedItem } from '../../../../src-shared/records/published';
import { plural } from '../../../../src-shared/text';
import type { Due, Instant } from '../../../../src-shared/time/day';
import { fullDue } from '../../../../src-shared/time/date-words';
import { waitLine } from '../../../../src-shared/rules/wait';
import type { ItemView } from '../../../../src-shared/rules/views';
import { isClosed, openItemsIn, withAwaitedTitle } from '../../../../src-shared/rules/views/item';
import { moveFieldsOf } from '../../../../src-shared/rules/views/move-rows';
import { reminderFieldsOf, reminderRowOf } from '../../../../src-shared/rules/views/reminder-fields';
import { seriesNotice } from '../../../../src-shared/rules/views/series-notice';
import { columns } from './output';

/** An item as a list prints it: without its notes and checklist, which can be long. */
export function rowOf(item: ItemView) {
  const { id, kind, label, description, type, status, blocked, starred } = item;
  const { priority, effectivePriority, due, planned, snoozedUntil, done, dismissed } = publishedItem(item);
  return {
    ...{ id, kind, label, description, type, status, blocked, starred },
    ...reminderRowOf(item),
    ...{ priority, effectivePriority, due, planned, snoozedUntil, done, dismissed },
    ...moveFieldsOf(item),
    repeats: item.repeat !== null,
    workstream: item.workstream,
  };
}

export const recordOf = (item: ItemView) => ({
  ...publishedItem(item),
  asides: undefined,
  ...(item.kind === 'reminder' && reminderFieldsOf(item)),
  ...rowOf(item),
});

/** A record after a change, with a `notice` if its series is over. `before` is needed if the repeat was removed. */
export function changedRecordOf(item: ItemView, before = item) {
  const notice = before.repeat ? seriesNotice(item) : null;
  return { ...recordOf(item), ...(notice && { notice }) };
}

/** For an aligned column, in which ISO dates are equally wide and sort. */
export const dueText = (due: Due | null): string => due?.replace('T', ' ') ?? '';

export const ageText = (since: Instant, now: Instant): string =>
  formatDistanceStrict(since, now, { roundingMethod: 'floor' });

/** The user's move, with its age if the time is given. A chase already says how long it has been. */
function moveRemark({ move, why, moveDetail }: ItemView, now?: Instant): string | null {
  if (move !== 'mine' || !moveDetail) return null;
  return `your move: ${why}${now && moveDetail.kind !== 'chase' ? ` (${ageText(moveDetail.since, now)})` : ''}`;
}

/** Closing or removing a workstream leaves its items as they are. */
function leftOpen(item: ItemView): string | null {
  const open = (item.done ?? item.trashedAt) ? openItemsIn(item) : 0;
  return open > 0 ? `${plural(open, 'item')} still open` : null;
}

function remarks(item: ItemView, now?: Instant): string[] {
  const all = [
    item.type !== 'Workstream' && item.status,
    moveRemark(item, now),
    !item.done && item.planned && `planned ${item.planned}`,
    !item.done && withAwaitedTitle(waitLine(item) ?? '', item),
    item.repeat && 'repeats',
    item.starred && 'starred',
    item.done && `${stateOf(item)} ${item.done}`,
    item.reply && !isClosed(item) && `${item.reply.from} replied`,
    item.asides.isSnoozed && item.snoozedUntil && `snoozed to ${fullDue(item.snoozedUntil)}`,
    item.snoozedUntilActivity && 'snoozed to its next activity',
    item.trashedAt && 'in Trash',
    leftOpen(item),
    item.workstream &&
      `in ${item.workstream.title}${item.asides.inClosedWorkstream ? ', which is closed' : ''}`,
  ];
  return all.filter((remark): remark is string => Boolean(remark));
}

/** The columns of an item's line. An arrow marks a priority that the due date has raised. */
export function itemCells(item: ItemView, now?: Instant): string[] {
  const { id, label, priority, effectivePriority, due } = item;
  const level = effectivePriority === priority ? priority : `${effectivePriority}↑`;
  return [id, level, dueText(due), [label, ...remarks(item, now)].join(' · ')];
}

export const itemLines = (items: ItemView[], now?: Instant): string[] =>
  columns(items.map((item) => itemCells(item, now)));

/** `reason` is the sweep's code where there is one, and otherwise the sentence that `why` holds. */
export function proposalRowOf(proposal: ProposalView) {
  const { id, source, target, title, reason, why, verb, pinned, byModel, age, todo, reminder } = proposal;
  return {
    id,
    source,
    target,
    title: todo?.description ?? title,
    reason: reason ?? why,
    why,
    verb,
    pinned,
    byModel,
    age,
    todo,
    ...(reminder && { reminder }),
  };
}

export const proposalLines = (proposals: ProposalView[]): string[] =>
  columns(
    proposals.map(({ id, verb, target, todo, reminder, title, why, pinned, byModel, age }) => [
      id,
      verb,
      target ?? todo?.ref ?? '',
      [
        title,
        reminder?.dueAt && `due ${fullDue(reminder.dueAt)}`,
        age && `${plural(age, 'day')} old`,
        why,
        pinned && 'pinned',
        byModel && verb === 'add' && 'title by the model',
      ]
        .filter(Boolean)
        .join(' · '),
    ]),
  );

export const listItemLines = (items: { id: string; text: string; done: boolean }[]): string[] =>
  columns(items.map(({ id, text, done }) => [id, `[${done ? 'x' : ' '}] ${text}`]));
