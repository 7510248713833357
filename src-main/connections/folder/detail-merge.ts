import { isDeepStrictEqual as same } from 'node:util';
import { mergeLines } from '../../../src-shared/text/merge-lines';
import type { Detail } from '../../formats/markdown/detail/read';
import type { Merged } from './merge';

type Text = Omit<Detail, 'links'>;

const linesOf = ({ notes, checklist }: Text) => ({
  notes: notes.split('\n').filter((line) => line.trim()),
  checklist: checklist.map((step) => JSON.stringify(step)),
});

/** Whether the file has some of a rival's lines, and lacks one that came only after that rival. */
function mayPredate(field: 'notes' | 'checklist', file: Text, base: Text, rival: Text): boolean {
  const [has, had] = [new Set(linesOf(file)[field]), new Set(linesOf(rival)[field])];
  return (
    [...had].some((line) => has.has(line)) &&
    linesOf(base)[field].some((line) => !has.has(line) && !had.has(line))
  );
}

/** Merges notes and checklists line by line where both sides changed them, or where the ancestor is in doubt. */
export function mergeByLine(
  { edits, conflicts }: Merged<Detail>,
  file: Text,
  base: Text,
  tend: Text,
  rivals: Text[],
): void {
  for (const field of ['notes', 'checklist'] as const) {
    if (edits[field] === undefined && conflicts[field] === undefined) continue;
    const rival = rivals.find((each) => mayPredate(field, file, base, each));
    if (rival) {
      Object.assign(conflicts, { [field]: file[field] });
      delete edits[field];
    }
    const from = rival ?? base;
    if (conflicts[field] === undefined || from[field].length === 0) continue;
    const combined =
      field === 'checklist'
        ? mergeLines(from.checklist, file.checklist, tend.checklist)
        : mergeLines(from.notes.split('\n'), file.notes.split('\n'), tend.notes.split('\n'))?.join('\n');
    if (!combined || same(combined, tend[field])) continue;
    Object.assign(edits, { [field]: combined });
    if (!rival) delete conflicts[field];
  }
}
