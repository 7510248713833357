// What one line of Remaining Work does to its item.
import { isDeepStrictEqual as same } from 'node:util';
import type { ChecklistItem, Item } from '../../../src-shared/records';
import type { ListLine } from '../../../src-shared/rules/list-lines';
import type { Context } from '../../kernel/core/feature';
import { pairLines } from '../../kernel/steps/pair-lines';
import { applyToTodo, mergeFields } from './merge';

export const isDismissal = (line?: ListLine): boolean => line?.own?.mark === '-';

/** Adds the text under a line. It takes the place of `before`, which an earlier save of the same buffer brought. */
function notesWith(notes: string, text = '', before = ''): string {
  const framed = `\n${notes}\n`;
  if (text === '' || text === before || framed.includes(`\n${text}\n`)) return notes;
  if (before && framed.includes(`\n${before}\n`))
    return framed.replace(`\n${before}\n`, () => `\n${text}\n`).slice(1, -1);
  return [notes.trimEnd(), text].filter(Boolean).join('\n\n');
}

/** Adds the boxes under a line, and follows what has changed in them since `before`. It removes no step. */
function checklistWith(present: ChecklistItem[], boxes: ListLine[] = [], before: ListLine[] = []) {
  const checklist = present.map((step) => ({ ...step }));
  const free = new Set(checklist);
  const pairs = pairLines(before, boxes);
  boxes.forEach((box, at) => {
    const was = before[pairs[at] ?? -1];
    const titled = (title?: string) => [...free].find((each) => each.title === title);
    const step = titled(box.title) ?? titled(was?.title);
    if (step) free.delete(step);
    if (same(box, was)) return;
    if (!step) checklist.push(box);
    else
      Object.assign(step, { title: box.title, done: box.done === Boolean(was?.done) ? step.done : box.done });
  });
  return checklist;
}

/**
 * Ticks, unticks or retitles by the rules for the cells of a row, and adds what is indented under the line.
 * `rivals` are the line in the rival versions.
 */
export function takeLine(
  context: Context,
  name: string,
  item: Item,
  line: ListLine,
  was?: ListLine,
  rivals: ListLine[] = [],
): void {
  const { id, description, done, notes, checklist, status } = item;
  const fieldsOf = (each: ListLine): Partial<Item> => ({
    description: each.title,
    done: each.done ? (done ?? context.now.today) : null,
  });
  const tend = { description, done, notes, checklist, status };
  const file = { ...fieldsOf(line), ...(isDismissal(line) && { done: undefined }) };
  const merged = mergeFields<typeof tend>(was && fieldsOf(was), file, tend, rivals.map(fieldsOf));
  const mark = line.own?.mark === was?.own?.mark ? undefined : line.own?.mark;
  const own = {
    notes: notesWith(notes, line.own?.notes, was?.own?.notes),
    checklist: checklistWith(checklist, line.own?.checklist, was?.own?.checklist),
    status: mark === '/' && status === '' ? 'In progress' : status,
  };
  Object.assign(merged.edits, mergeFields(tend, own, tend).edits);
  // The clean-up has put it in Trash, but its line is still there to be unticked.
  const isWanted = item.cleanedUp && (Object.keys(merged.edits).length > 0 || mark === '-');
  const [restored = item] = isWanted ? context.run('items.restore', { ids: [id] }) : [];
  applyToTodo(context, name, restored, tend, merged);
  if (restored.trashedAt) return;
  if (mark === '-') context.run('items.dismiss', { ids: [id] });
  else if (isDismissal(was) && !isDismissal(line) && line.done) context.run('items.complete', { ids: [id] });
}
