import { LIMITS } from '../../../src-shared/limits';
import { oneLine, shorten } from '../../../src-shared/text';
import { isDay, timeOf, type Due, type Instant } from '../../../src-shared/time/day';
import type { ParsedDate } from './dates';
import { isBlank, outline, type JsonObject } from './json';

const ISO_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?( ?Z|[+-]\d\d:?\d\d)?)?$/i;

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number'
    ? String(value).replaceAll('\0', '').toWellFormed()
    : undefined;

export function lineOf(value: unknown): string | undefined {
  const line = oneLine(textOf(value) ?? '');
  return line !== '' && line.length <= LIMITS.title ? line : undefined;
}

export const flagOf = (value: unknown): boolean | undefined =>
  /^(?:true|1|false|0)$/i.test(lineOf(typeof value === 'boolean' ? Number(value) : value) ?? '')
    ? /^[t1]/i.test(String(value).trim())
    : undefined;

/** Takes typed values out of one JSON object. Whatever is not taken, or cannot be read, ends up in `rest`. */
export class JsonRecord {
  private readonly left: Map<string, unknown>;

  constructor(
    values: JsonObject,
    private readonly readDate: (text: string) => ParsedDate,
    readonly warn: (message: string) => void,
  ) {
    this.left = new Map(Object.entries(values).filter(([, value]) => !isBlank(value)));
  }

  /** `read` gives undefined for a value that is not `expected`. */
  take<T>(key: string, expected: string, read: (value: unknown) => T | undefined): T | undefined {
    if (!this.left.has(key)) return undefined;
    const value = this.left.get(key);
    const result = read(value);
    if (result === undefined) this.warn(`${key} ${shorten(JSON.stringify(value), 60)} is not ${expected}.`);
    else this.left.delete(key);
    return result;
  }

  /** Puts a value that was taken, or the unread part of it, back into `rest`. */
  keep(key: string, value: unknown): void {
    if (!isBlank(value)) this.left.set(key, value);
  }

  drop(...keys: string[]): void {
    for (const key of keys) this.left.delete(key);
  }

  text(key: string): string {
    return this.take(key, 'text', textOf) ?? '';
  }

  line(key: string): string | undefined {
    return this.take(key, 'a line of text', lineOf);
  }

  lines(key: string): string[] {
    const read = (value: unknown) => {
      const lines = [value]
        .flat()
        .filter((each) => !isBlank(each))
        .map(lineOf);
      return lines.length <= LIMITS.labels && lines.every((line) => line !== undefined) ? lines : undefined;
    };
    return this.take(key, `a list of up to ${LIMITS.labels} names`, read) ?? [];
  }

  flag(key: string): boolean | undefined {
    return this.take(key, 'true or false', flagOf);
  }

  choice<T extends string>(key: string, choices: readonly T[]): T | undefined {
    return this.take(key, `one of ${choices.join(', ')}`, (value) =>
      choices.find((choice) => choice.toLowerCase() === lineOf(value)?.normalize('NFKC').toLowerCase()),
    );
  }

  due(key: string): Due | undefined {
    return this.take(key, 'a date that exists and has only one reading (write it as YYYY-MM-DD)', (value) => {
      const reading = this.readDate(lineOf(value) ?? '');
      return 'due' in reading ? reading.due : undefined;
    });
  }

  /**
   * A time without an offset is in UTC. A day without a time is read as noon, which falls on that day in most
   * zones.
   */
  instant(key: string): Instant | undefined {
    return this.take(key, 'an ISO time', (value) => {
      const text = lineOf(value) ?? '';
      const [whole, offset] = ISO_TIME.exec(text) ?? [];
      if (!whole || !isDay(text.slice(0, 10))) return undefined;
      const time = Date.parse(timeOf(text) ? `${text}${offset ? '' : 'Z'}` : `${text}T12:00Z`);
      return Number.isNaN(time) ? undefined : new Date(time).toISOString();
    });
  }

  /** Returns `paragraphs`, followed by every value that was not taken, as a Markdown list. */
  rest(...paragraphs: string[]): string {
    const list = [...this.left].map(([key, value]) => outline(key, value)).join('\n');
    return [...paragraphs, list].filter(Boolean).join('\n\n');
  }
}
