export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** Cuts at a whole character and marks the cut. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text
    .slice(0, most - 1)
    .replace(/[\uD800-\uDBFF]$/, '')
    .trimEnd()}…`;
}

/** The first lines of a list, and then one that counts the others. */
export const firstLines = (lines: string[], most: number, total = lines.length): string[] =>
  total > most ? [...lines.slice(0, most), `and ${total - most} more`] : lines;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
