// Merges what both sides have written. A text that cannot be merged waits in Approvals.
import type { ChecklistItem, Item } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import { mergeLines, mergeTyped } from '../../../src-shared/text/merge-lines';
import { commandOf, offer } from '../../features/proposals/offer';
import type { Step } from '../../formats/icalendar/todo-description';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { CUT_MARK, isListItem, shownStep, type Carried, type Fields, type Placed } from './wanted';
import type { Past } from './who-changed';

/** Steps by their titles. Of several with one title, each has its number too. */
function byTitle<T extends Step>(steps: T[]): Map<string, T> {
  const counts = new Map<string, number>();
  return new Map(
    steps.map((step) => {
      const { title } = shownStep(step);
      counts.set(title, (counts.get(title) ?? 0) + 1);
      return [`${counts.get(title)} ${title}`, step];
    }),
  );
}

/** It never has to choose: a step that both sides have reworded is kept in both wordings. */
export function mergeSteps(base: Step[], ours: ChecklistItem[], theirs: Step[]): ChecklistItem[] {
  const [before, here, there] = [byTitle(base), byTitle(ours), byTitle(theirs)];
  const merged: ChecklistItem[] = [];
  for (const [key, step] of there) {
    const [old, own] = [before.get(key), here.get(key)];
    if (own) merged.push({ ...own, done: step.done === (old?.done ?? false) ? own.done : step.done });
    else if (!old) merged.push(step);
  }
  [...here].forEach(([key, step], at) => {
    if (!before.has(key) && !there.has(key)) merged.splice(at, 0, step);
  });
  return merged;
}

export function offerLostText(
  context: Context,
  record: Carried,
  field: 'title' | 'notes',
  { lost, kept }: { lost: string; kept: string },
): void {
  if (!lost) return;
  const where = field === 'title' || isListItem(record) ? '' : ` in “${shorten(record.description, 60)}”`;
  offer(context, {
    source: 'phone',
    key: `phone:${record.uid}:${field}:${digest(lost)}`,
    fingerprint: digest([kept, context.now.instant]),
    verb: 'change',
    pinned: true,
    target: record.id,
    title: `${field === 'title' ? 'Title' : 'Notes'}: ${shorten(lost, 20_000)}`,
    why: `This was changed both here and on the phone${where}. It is now “${shorten(kept, 120)}”`,
    command: commandOf('phone.takeText', { id: record.id, field, text: lost }),
  });
}

export function notesAfter(
  context: Context,
  item: Item,
  ours: Fields,
  theirs: Placed,
  past: Past,
  isBoth: boolean,
) {
  const base = past.seen?.notes ?? (isBoth ? undefined : ours.notes);
  const isCut = [ours.notes, theirs.notes].some((notes) => notes.includes(CUT_MARK)) && base !== item.notes;
  if (isCut) return mergeTyped(base ?? ours.notes, item.notes, theirs.notes).replace(`\n${CUT_MARK}`, '');
  const merged = base && mergeLines(base.split('\n'), theirs.notes.split('\n'), item.notes.split('\n'));
  if (merged) return merged.join('\n');
  if (isBoth) offerLostText(context, item, 'notes', { lost: item.notes, kept: theirs.notes });
  return theirs.notes;
}
