import { isDeepStrictEqual } from 'node:util';
import { AppError } from '../../../src-shared/errors';
import { isWholeRef } from '../../../src-shared/text/github-ref';
import type { Item } from '../../../src-shared/records';
import type { Wait } from '../../../src-shared/records/wait-fields';
import { STILL_WAITING } from '../../../src-shared/rules/judge-wait';
import { isParked } from '../../../src-shared/rules/wait';
import type { Context } from '../../kernel/core/feature';
import { items, needEditable } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

/** Refuses a wait that would lead back to the item itself. */
function refuseCircle(store: Store, id: string, awaited: Item): void {
  const chain = new Set<string>();
  let next: Item | undefined = awaited;
  while (next && !chain.has(next.id)) {
    chain.add(next.id);
    if (next.id === id)
      throw new AppError('bad-input', `That would make a circle of waits: ${[id, ...chain].join(' → ')}.`);
    next = next.wait && isParked(next) ? items.get(store, next.wait.on) : undefined;
  }
}

/** Checks what a schema cannot, and names an awaited item by its id rather than its alias. */
function checkWait(store: Store, wait: Wait, id: string | undefined): Wait {
  if ((wait.event === 'unreviewed') !== (wait.by !== undefined))
    throw new AppError(
      'bad-input',
      'A wait has a date in `by` when its event is `unreviewed`, and only then.',
    );
  if (isWholeRef(wait.on)) return wait;
  const awaited = items.get(store, wait.on.toUpperCase());
  if (!awaited) throw new AppError('bad-input', `There is no item ${wait.on} to wait for.`);
  if (!awaited.done) needEditable(awaited, awaited.id);
  if (wait.event !== 'done')
    throw new AppError('bad-input', `${awaited.id} is an item, so the only event to wait for is \`done\`.`);
  if (id) refuseCircle(store, id, awaited);
  return { ...wait, on: awaited.id };
}

/** The fields that follow from setting or clearing a condition. `current` is missing for an item that is being added. */
export function waitAfter(
  { store, now }: Context,
  given: Wait | null | undefined,
  current?: Item,
): Partial<Pick<Item, 'wait' | 'waitState'>> {
  if (given === undefined || isDeepStrictEqual(given, current?.wait)) return {};
  if (given === null) return { wait: null, waitState: null };
  return { wait: checkWait(store, given, current?.id), waitState: { ...STILL_WAITING, since: now.instant } };
}
