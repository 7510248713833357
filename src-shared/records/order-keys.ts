// Rows that the user orders by hand are sorted by keys, which compare as text. There is always room for another
// key between two that differ, so a move leaves the other rows alone.
import { generateNKeysBetween } from 'fractional-indexing';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = DIGITS.length;

/** In the library's keys, `g` announces a whole part of seven digits. A fraction may follow it. */
const HEAD = 'g';
const WHOLE_DIGITS = 7;
/** Position 0 is in the middle of that range, which leaves more than 10¹² whole numbers on each side. */
const ZERO = BASE ** WHOLE_DIGITS / 2;

export const isOrderKey = (text: string): boolean => /^g[\dA-Za-z]{7}(?:[\dA-Za-z]*[1-9A-Za-z])?$/.test(text);

/** The key for a numeric position. A migration uses this, so it must never change. */
export function keyAt(position: number): string {
  const whole = Math.floor(position);
  let key = HEAD;
  for (let power = WHOLE_DIGITS - 1; power >= 0; power--)
    key += DIGITS.charAt(Math.floor((ZERO + whole) / BASE ** power) % BASE);
  // Just below zero, the subtraction can round up to 1.
  for (let rest = Math.min(position - whole, 1 - Number.EPSILON); rest > 0; rest = (rest * BASE) % 1)
    key += DIGITS.charAt(Math.floor(rest * BASE));
  return key;
}

/** The number that JSON shows for a key. Keys that are very close can have the same one. */
export function positionOf(key: string): number {
  const digits = Array.from(key.slice(HEAD.length), (digit) => DIGITS.indexOf(digit));
  const whole = digits.slice(0, WHOLE_DIGITS).reduce((sum, digit) => sum * BASE + digit, 0);
  return whole - ZERO + digits.slice(WHOLE_DIGITS).reduceRight((sum, digit) => (sum + digit) / BASE, 0);
}

/** Ascending keys for `count` rows. Null stands for the start or the end. */
export const keysBetween = (low: string | null, high: string | null, count: number): string[] =>
  generateNKeysBetween(low ?? (high === null ? keyAt(0) : null), high, count);

interface Run<Key> {
  at: number;
  key: Key;
  before: Run<Key> | undefined;
}

/** The last of the longest run of ascending keys. They need not be neighbours. */
export function longestRun<Key extends string | number>(keys: (Key | null)[]): Run<Key> | undefined {
  // For each length, this holds the run that ends in the lowest key.
  const runs: Run<Key>[] = [];
  keys.forEach((key, at) => {
    if (key === null) return;
    let [low, high] = [0, runs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((runs[middle]?.key ?? key) < key) low = middle + 1;
      else high = middle;
    }
    runs[low] = { at, key, before: runs[low - 1] };
  });
  return runs.at(-1);
}

/**
 * Takes rows in the order that they should have, and returns the fewest that need a new key, each with that key.
 * A row whose key is null always gets one. Rows that share a key are parted.
 */
export function keysToArrange<Row>(rows: Row[], keyOf: (row: Row) => string | null): [Row, string][] {
  const changes: [Row, string][] = [];
  let above = longestRun(rows.map(keyOf));
  for (let below: Run<string> | undefined; ; [below, above] = [above, above.before]) {
    const gap = rows.slice((above?.at ?? -1) + 1, below?.at);
    keysBetween(above?.key ?? null, below?.key ?? null, gap.length).forEach((key, at) =>
      changes.push([gap[at] as Row, key]),
    );
    if (!above) return changes;
  }
}
