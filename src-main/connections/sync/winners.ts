// Automerge keeps every value that computers gave a register at the same time. This picks one, alike on all of them.
import type { Item } from '../../../src-shared/records';
import type { Instant } from '../../../src-shared/time/day';
import { GONE, KEPT, PRESENCE, readKey, type Registers } from './registers';

/** Who set a value. A higher rank wins. */
export const RANKS = { import: 0, tend: 1, restore: 2, person: 3 } as const;

export interface Stamp {
  rank: number;
  at: Instant;
}

/** A register holds JSON of this form. */
type Stamped = [rank: number, at: Instant, value: unknown];

export const stamped = ({ rank, at }: Stamp, value: unknown): string =>
  JSON.stringify([rank, at, value] satisfies Stamped);

type Schedule = Partial<Pick<Item, 'repeat' | 'occurrence'>> | null;

const ruleOf = (value: unknown) => (value as Schedule)?.repeat?.rule;
const turnOf = (value: unknown) => (value as Schedule)?.occurrence?.scheduled ?? '';

/** `values` come with the highest rank first, and among those the latest. */
function winnerOf(key: string, values: unknown[]): unknown {
  const [first] = values;
  // An edit outlives a removal, of a record and of a member of a set.
  if (key === PRESENCE) return values.includes(KEPT) ? KEPT : (values.find((each) => each !== GONE) ?? GONE);
  if (readKey(key).property === '') return values.find((each) => each !== null) ?? null;
  if (key === 'createdAt') return values.toSorted()[0];
  // A turn of a repeat that one computer has completed does not come back.
  if (key === 'due' && ruleOf(first)) {
    const turns = values.filter((each) => ruleOf(each) === ruleOf(first));
    return turns.reduce((best, each) => (turnOf(each) > turnOf(best) ? each : best));
  }
  return first;
}

/** Whether a schedule differs from the winner only by being at another turn of the same rule. */
export const isOtherTurn = (loser: unknown, winner: unknown): boolean =>
  ruleOf(loser) !== undefined && ruleOf(loser) === ruleOf(winner) && !(loser as Schedule)?.occurrence?.moved;

export interface Loser extends Stamp {
  key: string;
  value: unknown;
}

export function pickWinners(contested: Map<string, string[]>): { winners: Registers; losers: Loser[] } {
  const winners: Registers = new Map();
  const losers: Loser[] = [];
  for (const [key, rivals] of contested) {
    const ranked = rivals
      .toSorted()
      .reverse()
      .map((each) => JSON.parse(each) as Stamped);
    const winner = winnerOf(
      key,
      ranked.map(([, , value]) => value),
    );
    winners.set(key, winner);
    for (const [rank, at, value] of ranked) if (value !== winner) losers.push({ key, rank, at, value });
  }
  return { winners, losers };
}
