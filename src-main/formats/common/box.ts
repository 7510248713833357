import { readBullet, type Bullet } from '../../../src-shared/text/markdown';

export interface Box extends Bullet {
  /** What the box holds in place of a space or an x. Obsidian has `/` for in progress and `-` for cancelled. */
  mark: string | undefined;
}

/** A digit in brackets is a footnote, and belongs to the text. */
const MARKED = /^\[([^\d\]]?)\uFE0F?\](?:\s+|$)/u;

/** Reads a bullet whose box may hold any mark. A cancelled one counts as checked. */
export function readBox(line: string): Box | null {
  const bullet = readBullet(line);
  const [box, mark] = (bullet?.checked === null && MARKED.exec(bullet.text)) || [];
  if (!bullet || !box) return bullet && { ...bullet, mark: undefined };
  const text = bullet.text.slice(box.length);
  // Text that was pasted from a web page may have a no-break space in its empty box.
  return { ...bullet, text, checked: /[-✓✔]/.test(box), mark: mark?.trim() || undefined };
}

/** The lines under a box as one text, without the margin that they share. */
export function dedent(lines: string[]): string {
  const filled = lines.filter((line) => line.trim());
  const margin = filled.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines
    .map((line) => line.slice(margin))
    .join('\n')
    .trim();
}
