// An item's When: a day, Someday, an event or a person. Each is stored in a field of its own, and excludes the others.
import type { Item } from '../records';
import type { Wait } from '../records/wait-fields';
import { isBlocked, withBlocked, withoutBlocked } from './blocked';
import type { Plan } from './plan';
import { statusOf } from './status';
import { describeWait } from './wait';
import { saysWaiting } from './waiting';

/**
 * `wait` is an event that Tend watches for. `blocked` says in words, such as “Waiting on Legal”, what only the
 * user can see happen. Null stands for no When.
 */
export type When = { planned: Plan } | { wait: Wait } | { blocked: string } | null;

const isAboutWaiting = (clause: string) => saysWaiting(clause) || /\bwaiting until /i.test(clause);

/** A status without its block and its words about waiting, which run up to a semicolon or the end. */
function withoutWaiting(status: string): string {
  const parts = withoutBlocked(status)
    .split(';')
    .map((part) => {
      const clauses = part.split(',');
      const first = clauses.findIndex(isAboutWaiting);
      return first < 0 ? part : clauses.slice(0, first).join(',') || null;
    });
  return parts
    .filter((part) => part !== null)
    .join(';')
    .trim();
}

/** The edit that gives an item this When and ends any other. The rest of its status stays. */
export function fieldsForWhen(when: When, item: Pick<Item, 'status' | 'observed'>) {
  const before = statusOf(item);
  const rest = withoutWaiting(before);
  const status =
    when && 'blocked' in when ? withBlocked([rest, when.blocked].filter(Boolean).join('; ')) : rest;
  return {
    planned: when && 'planned' in when ? when.planned : null,
    wait: when && 'wait' in when ? when.wait : null,
    ...(status !== before && { status }),
  };
}

/** What an item's When has just become, such as “TODO-7: Waiting on Legal”. */
export function whenLine({
  id,
  planned,
  wait,
  status,
}: Pick<Item, 'id' | 'planned' | 'wait' | 'status'>): string {
  if (wait) return `${id}: ${describeWait(wait)}`;
  if (isBlocked(status)) return `${id}: ${withoutBlocked(status) || 'Waiting for someone'}`;
  return `${id}: ${planned ? `Planned for ${planned}` : 'No plan, and no wait'}`;
}
