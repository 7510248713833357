import { blockOf, numberAfter, savedComputer, thisComputer } from './computer';
import { highestKey } from './ids';
import type { Store } from './store';

export interface Series {
  prefix: string;
  /** The counter that numbers it when this computer has no block. */
  counter: string;
  /** Whether each computer numbers these records for itself, and so needs no block. */
  isLocal?: boolean;
  /** The ids that name or once named a record. */
  taken: Iterable<string>;
  /** Numbers that a record may ask for, but that are not given to one which does not. */
  avoided?: number[];
}

const computerOf = (store: Store) => (store.isWriting ? thisComputer(store) : savedComputer(store));

/**
 * Makes a test for whether a record from a file may keep an id that is free here. Another computer may have
 * given out one that is outside this computer's block, and may still show one that this computer gave out.
 */
export function keepableIds(store: Store): (id: string) => boolean {
  const computer = computerOf(store);
  return (id) => {
    const [prefix = '', digits] = id.split('-');
    const number = Number(digits);
    return !computer || (blockOf(number) === computer.block && number > (computer.counters[prefix] ?? 0));
  };
}

/** Chooses the ids of many records at once. It writes nothing: inserting the records spends their ids. */
export function chooseIds(store: Store, series: Series, wanted: (number | null)[]): string[] {
  const { prefix, avoided = [] } = series;
  const computer = series.isLocal ? undefined : computerOf(store);
  const mayKeep = computer ? keepableIds(store) : () => true;
  const taken = new Set(series.taken);
  const idOf = (number: number) => `${prefix}-${number}`;
  let highest = computer ? (computer.counters[prefix] ?? 0) : highestKey(store, series.counter);
  const kept = wanted.map((number) => {
    if (number === null || !mayKeep(idOf(number)) || taken.has(idOf(number))) return null;
    taken.add(idOf(number));
    highest = Math.max(highest, number);
    return number;
  });
  // New numbers are given out last, so that none of them is one that a later record keeps.
  return kept.map((number) => {
    if (number !== null) return idOf(number);
    do highest = computer ? numberAfter(highest, computer.block) : highest + 1;
    while (avoided.includes(highest) || (computer && taken.has(idOf(highest))));
    return idOf(highest);
  });
}
