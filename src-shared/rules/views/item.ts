import { findGitHubRefs, refUrl } from '../../text/github-ref';
import { findLinks } from '../../text/links';
import type { Item } from '../../records';
import { ownArea } from '../area';
import type { Moment } from '../../time/moment';
import { isBlocked } from '../blocked';
import { labelOf } from '../label';
import { awaitedBy, seenNeed, whoseMove } from '../move';
import { nudgeFor } from '../nudge';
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

export function viewItem(stored: Item, now: Moment, workstream: ItemView['workstream'] = null): ItemView {
  const item = { ...stored, status: statusOf(stored) };
  const priority = priorityOf(item);
  const move = whoseMove(stored, now);
  const label = labelOf(item, (move.moveDetail ?? seenNeed(stored))?.kind);
  return {
    ...item,
    ...move,
    ...label,
    nudge: move.move && nudgeFor(label.title, awaitedBy(stored)),
    priority,
    effectivePriority: item.done ? priority : effectivePriority(priority, item.due, now.today),
    ownStatus: stored.status,
    next: nextStep(item, move.moveDetail),
    blocked: isBlocked(item.status),
    area: ownArea(item),
    link: firstLink(item.description, item.links, item.notes),
    workstream,
  };
}

export const isClosed = (item: Pick<Item, 'done'>): boolean => item.done !== null;

/** Trash also shows every reminder that is closed. */
export const isInTrash = (item: ItemView): boolean =>
  item.trashedAt !== null || (item.kind === 'reminder' && isClosed(item));
