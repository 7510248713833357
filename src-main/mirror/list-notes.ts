import { bulletsWithNotes } from '../markdown/lists/list-file';
import type { Line } from './line-diff';

/**
 * The indented text under a bullet is the user's, so it stays when the bullet is removed. This records which
 * item it belonged to.
 */
export interface LeftNote {
  id: string;
  bullet: string;
  /** Its first line, how many equal lines come before that, and how many blank ones led up to it. */
  first: string;
  nth: number;
  gap: number;
}

const placeOf = (lines: string[], { first, nth }: LeftNote) =>
  lines.flatMap((line, at) => (line === first ? [at] : []))[nth];

/** The notes of `text` whose items are not among the `open` lines. */
export function leftNotes(
  text: string,
  before: { lines: Line[]; left?: LeftNote[] } | undefined,
  open: Line[],
): LeftNote[] {
  const lines = text.split('\n');
  const isOpen = new Set(open.map(({ id }) => id));
  const left = (before?.left ?? []).filter((note) => placeOf(lines, note) !== undefined);
  const gone = before?.lines.filter(({ id }) => !isOpen.has(id)) ?? [];
  const claimed = new Set(left.map((note) => placeOf(lines, note)));
  const byText = Map.groupBy(gone, (line) => line.text);
  for (const { text: itemText, bullet, noteAt, gap } of gone.length > 0 ? bulletsWithNotes(text) : []) {
    const id = claimed.has(noteAt) ? undefined : byText.get(itemText)?.shift()?.id;
    if (!id) continue;
    const first = lines[noteAt] ?? '';
    left.push({
      id,
      bullet,
      first,
      gap,
      nth: lines.slice(0, noteAt).filter((line) => line === first).length,
    });
  }
  return left.filter(({ id }) => !isOpen.has(id));
}

/** Puts the bullet of each item that is open again back above its note. */
export function withBulletsBack(text: string, left: LeftNote[], open: Line[]): string {
  const texts = new Map(open.map((line) => [line.id, line.text]));
  return left.reduce((current, note) => {
    const lines = current.split('\n');
    const at = texts.has(note.id) ? placeOf(lines, note) : undefined;
    if (at === undefined) return current;
    // A bullet that was ticked in the file has never left.
    if (bulletsWithNotes(current).some((each) => each.noteAt === at && each.text === texts.get(note.id)))
      return current;
    const isBlank = lines.slice(at - note.gap, at).every((line) => line.trim() === '');
    return lines.toSpliced(isBlank ? at - note.gap : at, 0, note.bullet).join('\n');
  }, text);
}
