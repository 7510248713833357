export interface Scan {
  /** For a line of a comment or a code fence, the line that opens it. */
  within: (number | undefined)[];
  /** Where a comment or a fence that never closes begins, or else the number of lines. */
  end: number;
}

/** Finds the lines that only look like Markdown. */
export function scanLines(lines: string[]): Scan {
  let open: { at: number; fence: string | undefined } | undefined;
  const within = lines.map((line, at) => {
    const text = line.trim();
    const fence = /^(?:`{3,}(?=[^`]|$)(?!.*`)|~{3,})/s.exec(text)?.[0];
    if (!open && (fence || text.startsWith('<!--'))) open = { at, fence };
    if (!open) return undefined;
    const start = open.at;
    const closes = open.fence
      ? at > start && fence === text && fence.startsWith(open.fence)
      : text.includes('-->');
    if (closes) open = undefined;
    return start;
  });
  return { within, end: open?.at ?? lines.length };
}

export function headingIn(line: string): { level: number; text: string } | undefined {
  const marks = /^ {0,3}(#{1,6})(?:\s|$)/.exec(line);
  return marks ? { level: marks[1]?.length ?? 0, text: line.slice(marks[0].length).trim() } : undefined;
}

export interface Bullet {
  /** Its indentation, its marker and the space after that. */
  lead: string;
  /** Null without a checkbox. */
  checked: boolean | null;
  text: string;
}

export const isRule = (line: string): boolean => /^(?:-{3,}|\*{3,}|_{3,})$/.test(line.replace(/\s/g, ''));

export function bulletIn(line: string): Bullet | undefined {
  const lead = /^\s*(?:[-*+•]|\d{1,3}[.)])(?:\s+|$)/.exec(line)?.[0];
  if (lead === undefined || isRule(line)) return undefined;
  const rest = line.slice(lead.length);
  const box = /^\[[ xX]\](?=\s|$)/.exec(rest)?.[0];
  return { lead, checked: box ? box !== '[ ]' : null, text: rest.slice(box?.length).trim() };
}

/** Adds lines after the last text before `end`, set off by empty lines. */
export function addBlock(lines: string[], end: number, block: string[]): string[] {
  const at = lines.slice(0, end).findLastIndex((line) => line.trim() !== '') + 1;
  const after = lines.slice(at);
  return [
    ...lines.slice(0, at),
    ...(at > 0 ? [''] : []),
    ...block,
    ...(after[0]?.trim() === '' ? [] : ['']),
    ...after,
  ];
}
