import { bulletsWithNotes } from '../../formats/markdown/lists/list-file';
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

/** Finds notes in `lines`. It indexes them once, because a long list can have thousands of notes. */
function noteFinder(lines: string[]) {
  const places = new Map<string, number[]>();
  const nthAt = lines.map((line, at) => {
    const equal = places.get(line) ?? [];
    places.set(line, equal);
    return equal.push(at) - 1;
  });
  return { nthAt, placeOf: ({ first, nth }: LeftNote) => places.get(first)?.[nth] };
}

/** The notes of `text` whose items are not among the `open` lines. */
export function leftNotes(
  text: string,
  before: { lines: Line[]; left?: LeftNote[] } | undefined,
  open: Line[],
): LeftNote[] {
  const lines = text.split('\n');
  const { nthAt, placeOf } = noteFinder(lines);
  const isOpen = new Set(open.map(({ id }) => id));
  const left = (before?.left ?? []).filter((note) => placeOf(note) !== undefined);
  const gone = before?.lines.filter(({ id }) => !isOpen.has(id)) ?? [];
  const claimed = new Set(left.map((note) => placeOf(note)));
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
      nth: nthAt[noteAt] ?? 0,
    });
  }
  return left.filter(({ id }) => !isOpen.has(id));
}

/** Puts the bullet of each item that is open again back above its note. */
export function withBulletsBack(text: string, left: LeftNote[], open: Line[]): string {
  const texts = new Map(open.map((line) => [line.id, line.text]));
  const returning = left.filter(({ id }) => texts.has(id));
  if (returning.length === 0) return text;
  const lines = text.split('\n');
  const { placeOf } = noteFinder(lines);
  const bulletAbove = new Map(bulletsWithNotes(text).map((each) => [each.noteAt, each.text]));
  const inserted = new Map<number, string[]>();
  for (const note of returning) {
    const at = placeOf(note);
    // A bullet that was ticked in the file has never left.
    if (at === undefined || bulletAbove.get(at) === texts.get(note.id)) continue;
    const isBlank = at >= note.gap && lines.slice(at - note.gap, at).every((line) => line.trim() === '');
    const before = isBlank ? at - note.gap : at;
    inserted.set(before, [...(inserted.get(before) ?? []), note.bullet]);
  }
  return lines.flatMap((line, at) => [...(inserted.get(at) ?? []), line]).join('\n');
}
