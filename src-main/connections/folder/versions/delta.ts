/** Each part is a line, or a run of lines to copy from the text that the delta is applied to. */
export type Delta = (string | [from: number, count: number])[];

/** Describes `wanted` in terms of `source`. Its size follows the difference, not the length of the texts. */
export function deltaOf(source: string[], wanted: string[]): Delta {
  const places = new Map<string, number>();
  source.forEach((line, at) => places.set(line, at));
  const delta: Delta = [];
  for (const line of wanted) {
    const last = delta.at(-1);
    if (Array.isArray(last) && source[last[0] + last[1]] === line) {
      last[1]++;
      continue;
    }
    const from = places.get(line);
    delta.push(from === undefined ? line : [from, 1]);
  }
  return delta;
}

export const applyDelta = (source: string[], delta: Delta): string[] =>
  delta.flatMap((part) => (typeof part === 'string' ? part : source.slice(part[0], part[0] + part[1])));
