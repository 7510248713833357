// An item's When: a day, Someday, an event or a person. Each is stored in a field of its own, and excludes the others.
import type { Item } from '../records';
import type { Wait } from '../records/wait-fields';
import { fullDue } from '../time/date-words';
import { dayOf, dueOf, timeOf, type Due } from '../time/day';
import { withBlocked, withoutBlocked } from './blocked';
import { SOMEDAY, type Plan } from './plan';
import { statusOf } from './status';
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
    when && 'blocked' in when
      ? withBlocked([rest, when.blocked || (rest && 'Waiting on someone')].filter(Boolean).join('; '))
      : rest;
  return {
    planned: when && 'planned' in when ? when.planned : null,
    wait: when && 'wait' in when ? when.wait : null,
    ...(status !== before && { status }),
  };
}

/** Whether the deadline comes before the plan, and so brings the item into Today first. */
const isDueBefore = (planned: Plan | null, due: Due | null): boolean =>
  planned !== null && due !== null && (planned === SOMEDAY || dayOf(due) < planned);

/**
 * The edit that takes a deadline along to a later plan, with its time of day. It is null if there is none to make.
 * Someday leaves a repeat's date alone, because removing that would end the series.
 */
export function deadlineForPlan(planned: Plan | null, { due, repeat }: Pick<Item, 'due' | 'repeat'>) {
  if (!planned || !due || !isDueBefore(planned, due)) return null;
  if (planned === SOMEDAY) return repeat ? null : { due: null };
  return { due: dueOf(planned, timeOf(due)) };
}

/** The sentence to add after a plan that lies beyond the deadline. */
export const deadlineNote = ({ planned, due }: Pick<Item, 'planned' | 'due'>, formatDue = fullDue): string =>
  due && isDueBefore(planned, due) ? `. Its deadline still stands: ${formatDue(due)}` : '';
