// With sync on, each computer counts ids in a block of its own, so that an id means the same on all of them.
import { randomBytes, randomInt } from 'node:crypto';
import { dirname } from 'node:path';
import { computerFingerprint } from '../../platform/computer';
import type { Store } from './store';

/** Of every 100,000 numbers, block 0 has the first 10,000, and blocks 10 to 99 each have the 1,000 that begin with theirs. */
const PERIOD = 100_000;
const BLOCK_SIZE = 1000;
const LOW_BLOCKS = 10;
const BLOCKS = PERIOD / BLOCK_SIZE;

export interface Computer {
  id: string;
  /** A copy of the data folder has another, and so becomes a computer of its own. */
  fingerprint: string;
  block: number;
  /** The blocks that other computers are known to have. */
  takenBlocks: number[];
  /** For each prefix, the last number that this computer gave out, or else the highest that was given out before there were blocks. */
  counters: Record<string, number>;
}

const KEY = 'computer';

export function blockOf(number: number): number {
  const block = Math.floor((number % PERIOD) / BLOCK_SIZE);
  return block < LOW_BLOCKS ? 0 : block;
}

/** It is chosen by chance, so that two computers which have not heard of each other seldom choose the same. */
export function freeBlock(taken: number[]): number {
  const all = Array.from({ length: BLOCKS - LOW_BLOCKS }, (_, at) => at + LOW_BLOCKS);
  const free = all.filter((block) => !taken.includes(block));
  const choices = free.length > 0 ? free : all;
  return choices[randomInt(choices.length)] as number;
}

const fingerprintOf = (store: Store) => computerFingerprint(dirname(store.db.name));

export function saveComputer(store: Store, computer: Computer): Computer {
  store.remember(KEY, computer);
  return computer;
}

export const becomeComputer = (store: Store, given: Omit<Computer, 'id' | 'fingerprint'>): Computer =>
  saveComputer(store, { ...given, id: randomBytes(8).toString('hex'), fingerprint: fingerprintOf(store) });

/** For reads. In a copied data folder it is still the original, until the next write. */
export const savedComputer = (store: Store): Computer | undefined => store.recall<Computer>(KEY);

/** For writes. It is undefined until sync has been connected, and stays when sync stops. */
export function thisComputer(store: Store): Computer | undefined {
  const saved = savedComputer(store);
  if (!saved || saved.fingerprint === fingerprintOf(store)) return saved;
  const takenBlocks = [...saved.takenBlocks, saved.block];
  return becomeComputer(store, { ...saved, takenBlocks, block: freeBlock(takenBlocks) });
}

/** The lowest number of the block that is higher than `last`. */
export function numberAfter(last: number, block: number): number {
  if (blockOf(last + 1) === block) return last + 1;
  const first = last - (last % PERIOD) + block * BLOCK_SIZE;
  return first > last ? first : first + PERIOD;
}

/** Makes sure that this computer never gives out these ids, or lower ones of its block. */
export function spendInBlock(store: Store, ids: string[]): void {
  const computer = ids.length > 0 && thisComputer(store);
  if (!computer) return;
  const spent: Record<string, number> = {};
  for (const id of ids) {
    const [prefix = '', digits] = id.split('-');
    const number = Number(digits);
    if (blockOf(number) === computer.block && number > (spent[prefix] ?? computer.counters[prefix] ?? 0))
      spent[prefix] = number;
  }
  if (Object.keys(spent).length > 0)
    saveComputer(store, { ...computer, counters: { ...computer.counters, ...spent } });
}

/** Gives out the next number of this computer's block whose id is free, or undefined if it has no block. */
export function nextInBlock(
  store: Store,
  prefix: string,
  isTaken: (id: string) => boolean,
): number | undefined {
  const computer = thisComputer(store);
  if (!computer) return undefined;
  let number = computer.counters[prefix] ?? 0;
  do number = numberAfter(number, computer.block);
  while (isTaken(`${prefix}-${number}`));
  saveComputer(store, { ...computer, counters: { ...computer.counters, [prefix]: number } });
  return number;
}
