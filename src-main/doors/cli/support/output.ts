import type { Caller } from './caller';

/** Control characters drive a terminal, and the direction overrides reorder what follows them. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu;

/** Replaces the characters that a terminal would act on instead of showing. */
export const plainText = (text: string): string => text.replace(UNSAFE, '\uFFFD');

/** Aligns every column but the last, and leaves out the columns that are empty throughout. */
export function columns(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  return rows.map((row) => {
    let line = '';
    for (const [at, cell] of row.entries())
      if (widths[at]) line += `${cell.padEnd(at < row.length - 1 ? widths[at] : 0)}  `;
    return line.trimEnd();
  });
}

export const moreLine = (left: number): string[] => (left > 0 ? [`… and ${left} more`] : []);

export class Output {
  /** What the command exits with unless it throws. */
  exitCode = 0;

  constructor(
    private readonly caller: Caller,
    private readonly wantsJson: () => boolean,
  ) {}

  get json(): boolean {
    return this.wantsJson();
  }

  /** One line of JSON, or else the lines for people. `empty` is said when there are no lines. */
  print(value: unknown, forPeople: () => string[], empty = ''): void {
    const text = this.json ? JSON.stringify(value) : plainText(forPeople().join('\n') || empty);
    this.caller.write('stdout', `${text}\n`);
  }

  /** A line on standard error, which stays out of what is piped on. */
  remark(text: string): void {
    this.caller.write('stderr', `${plainText(text)}\n`);
  }
}
