import { hostname } from 'node:os';
import type { Instant } from '../../../src-shared/time/day';
import { blockOf, freeBlock, saveComputer, thisComputer, type Computer } from '../../kernel/store/computer';
import type { Store } from '../../kernel/store/store';
import { knownMembers, type Member } from './state';

/** Keeps the latest word of each computer. */
export const mergeMembers = (members: Member[]): Member[] => [
  ...new Map(members.toSorted((a, b) => a.generation - b.generation).map((each) => [each.id, each])).values(),
];

export const ownMember = (
  { id, block, counters }: Computer,
  generation: number,
  heardAt: Instant,
): Member => ({
  id,
  name: hostname().replace(/\.local$/, ''),
  heardAt,
  generation,
  block,
  counters,
});

/** The first computer's ids from before there were blocks may lie in any block, so all count on from above them. */
export function countersAbove(own: Computer['counters'], others: Member[]): Computer['counters'] {
  const counters = { ...own };
  for (const member of others.filter(({ block }) => block === 0))
    for (const [prefix, last] of Object.entries(member.counters))
      counters[prefix] = Math.max(counters[prefix] ?? 0, last);
  return counters;
}

/**
 * Whether a record that arrives keeps a number which one here has too. The computer that keeps a block keeps its
 * numbers, so that only the other renumbers. It is undefined if neither side is known to have counted in that block.
 */
export function senderKeepsNumber(store: Store, number: number, senders: string[]): boolean | undefined {
  const own = thisComputer(store);
  const all = [...knownMembers(store).filter(({ id }) => id !== own?.id), ...(own ? [own] : [])];
  // Ids from before there were blocks may lie in a block that nobody has.
  const block = all.some((each) => each.block === blockOf(number)) ? blockOf(number) : 0;
  const [keeper, ...others] = all.flatMap((each) => (each.block === block ? each.id : [])).sort();
  if (keeper === own?.id) return false;
  if (keeper && senders.includes(keeper)) return true;
  return others.some((id) => senders.includes(id)) ? false : undefined;
}

/** Of two computers that have chosen one block, the one with the higher id chooses again. */
export function noteMembers(store: Store, heard: Member[]): void {
  const members = mergeMembers([...knownMembers(store), ...heard]);
  store.remember('sync.members', members);
  const computer = thisComputer(store);
  if (!computer) return;
  const others = members.filter(({ id }) => id !== computer.id);
  const takenBlocks = [...new Set(others.map(({ block }) => block))];
  const mustMove = others.some(({ id, block }) => block === computer.block && id < computer.id);
  saveComputer(store, {
    ...computer,
    takenBlocks,
    block: mustMove ? freeBlock(takenBlocks) : computer.block,
    counters: countersAbove(computer.counters, others),
  });
}
