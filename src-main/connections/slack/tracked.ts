// What a saved message can add to a todo that already follows its pull request or issue.
import type { Input } from '../../../src-shared/contract';
import { isReadyAgain } from '../../../src-shared/rules/ready-again';
import type { Item } from '../../../src-shared/records';
import { isBlocked } from '../../../src-shared/rules/blocked';
import { labelOf } from '../../../src-shared/rules/label';
import { statusOf } from '../../../src-shared/rules/status';
import type { Store } from '../../kernel/store/store';
import { blockedAt, closedAt } from '../sources/todo-times';
import type { Draft, Found } from './draft';

const SAYS_AGAIN = /\b(?:again|re-?review|(?:another|one more|second) (?:look|pass|review|round))\b/i;

/** A message that was sent before the user's review, and does not say “again”, is the one that the review answered. */
function asksAgain(store: Store, review: Item, { text, sentAt }: Found): boolean {
  if (!review.done && !isBlocked(statusOf(review))) return false;
  if (review.observed?.pulls.some(({ state }) => state !== 'open')) return false;
  const reviewedAt = closedAt(store, review) ?? blockedAt(store, review);
  return !sentAt || !reviewedAt || sentAt > reviewedAt || SAYS_AGAIN.test(text) || isReadyAgain(text);
}

/**
 * The change to propose, or null if the message says nothing new. A review is reopened rather than added
 * anew, because GitHub still has the user's approval and would finish a new todo at once.
 */
export function changeTo(
  store: Store,
  owner: Item,
  { todo }: Draft,
  found: Found,
): { title: string; input: Input<'items.update'> } | null {
  if (owner.trashedAt) return null;
  const { title } = labelOf(owner);
  const input = {
    id: owner.id,
    links: [...new Set([...owner.links, ...todo.links])],
    notes: [owner.notes, todo.notes].filter(Boolean).join('\n\n'),
  };
  if (todo.type === 'Review' && owner.type === 'Review' && asksAgain(store, owner, found)) {
    // A file that says "[BLOCKED]" and P5 has no other priority to go back to.
    const priority = owner.ownPriority === 'P5' ? todo.priority : undefined;
    const due = found.due ?? (owner.done ? null : owner.due);
    return {
      title: `Review again: ${title}`,
      input: { ...input, done: null, status: 'Pending', due, priority },
    };
  }
  if (owner.done || !found.due || (owner.due && owner.due <= found.due)) return null;
  return { title: `Take the due time from Slack: ${title}`, input: { ...input, due: found.due } };
}
