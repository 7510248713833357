import { findGitHubRefs, refUrl } from '../../text/github-ref';
import { findLinks } from '../../text/links';
import type { Item } from '../../records';
import { ownArea } from '../area';
import { isSnoozed, type Moment } from '../../time/moment';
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

/** What other records say about an item. */
type Surroundings = Partial<Pick<ItemView, 'workstream'> & Omit<ItemView['asides'], 'isSnoozed'>>;

export function viewItem(
  stored: Item,
  now: Moment,
  { workstream = null, inClosedWorkstream = false, awaitedTitle = null }: Surroundings = {},
): ItemView {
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
    asides: { isSnoozed: isSnoozed(stored, now), inClosedWorkstream, awaitedTitle },
  };
}

/** Adds the title of the item that this one waits for to a line that names it by its id. */
export function withAwaitedTitle(line: string, { wait, asides: { awaitedTitle } }: ItemView): string {
  if (!wait || !awaitedTitle) return line;
  return line.replace(new RegExp(String.raw`\b${wait.on}\b`), (id) => `${id} “${awaitedTitle}”`);
}

/** How many items a workstream has that closing or removing it leaves open. */
export const openItemsIn = ({ type, checklist }: ItemView): number =>
  type === 'Workstream' ? checklist.filter(({ done }) => !done).length : 0;

export const isClosed = (item: Pick<Item, 'done'>): boolean => item.done !== null;

/** Trash also shows every reminder that is closed. */
export const isInTrash = (item: ItemView): boolean =>
  item.trashedAt !== null || (item.kind === 'reminder' && isClosed(item));
