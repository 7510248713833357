import { findGitHubRefs, refUrl } from '../../text/github-ref';
import { findLinks } from '../../text/links';
import type { Item } from '../../records';
import type { Day } from '../../time/day';
import { isBlocked } from '../blocked';
import { labelOf } from '../label';
import { seenNeed, whoseMove } from '../move';
import { nextStep } from '../next-step';
import { effectivePriority, priorityOf } from '../priority';
import { statusOf } from '../status';
import type { ItemView } from './index';

export function firstLink(title: string, given: string[], body: string): string | null {
  const link = findLinks(title)[0] ?? given[0];
  if (link) return link;
  const [ref] = findGitHubRefs(title);
  return ref ? refUrl(ref) : (findLinks(body.slice(0, 10_000))[0] ?? null);
}

export function viewItem(stored: Item, today: Day): ItemView {
  const todo = { ...stored, status: statusOf(stored) };
  const priority = priorityOf(todo);
  const move = whoseMove(stored);
  return {
    ...todo,
    ...move,
    ...labelOf(todo, (move.moveDetail ?? seenNeed(stored))?.kind),
    priority,
    effectivePriority: todo.done ? priority : effectivePriority(priority, todo.due, today),
    ownStatus: stored.status,
    next: nextStep(todo, move.moveDetail),
    blocked: isBlocked(todo.status),
    link: firstLink(todo.description, todo.links, todo.notes),
  };
}

export const isClosed = (item: Pick<Item, 'done'>): boolean => item.done !== null;

/** Trash also shows every reminder that is closed. */
export const isInTrash = (item: ItemView): boolean =>
  item.trashedAt !== null || (item.kind === 'reminder' && isClosed(item));
