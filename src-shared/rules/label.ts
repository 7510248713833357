import { findGitHubRefs, refLabel, withLink, type GitHubRef } from '../text/github-ref';
import { replaceMarkdownLinks } from '../text/links';
import type { Item, TodoType } from '../records';
import type { MoveKind } from '../records/move';
import { oneLine } from '../text';

type Described = Pick<Item, 'type' | 'description' | 'links'>;

/** The first that fits a PR's status decides, so the most pressing state comes first. */
const PR_HINTS: [RegExp, string][] = [
  [/^merged\b/i, 'Merged'],
  [/^closed\b/i, 'Closed'],
  [/\bdraft\b/i, 'Finish draft'],
  [
    /\b(?:CI|checks?|builds?|tests?)\b[ :]{1,3}(?:is |are )?(?:fail|red|broken)|\bfail\w{0,4} (?:CI|checks?|tests?)\b|left the merge queue/i,
    'Fix CI',
  ],
  [/\bin (?:the )?merge queue\b|\bqueued\b/i, 'Queued'],
  [/(?<!\bno (?:merge )?)\bconflict/i, 'Fix conflicts'],
  [/\bchanges requested\b/i, 'Address review'],
  [/\bbehind its base\b/i, 'Update branch'],
  [/\bheld by a branch rule\b/i, 'Unblock'],
  [/(?<!\bnot (?:yet )?)\bapproved\b|\bready to merge\b/i, 'Merge'],
];

/** A move knows more than the status does, such as that a question is open or a review is answered. */
const MOVE_HINTS: Partial<Record<MoveKind, string>> = {
  reply: 'Reply',
  'address-review': 'Address review',
  'update-branch': 'Update branch',
  requeue: 'Queue again',
  unblock: 'Unblock',
  'ask-review': 'Get reviews',
  chase: 'Get reviews',
  'await-review': 'Get reviews',
  'await-reply': 'Get reviews',
};

const TYPE_HINTS: Record<TodoType, string | null> = {
  General: null,
  Workstream: 'Workstream',
  Issue: 'Implement',
  PR: 'Get reviews',
  Review: 'Review',
  Process: 'Process',
};

export function actionHint(type: TodoType, status: string): string | null {
  const byState = type === 'PR' ? PR_HINTS.find(([pattern]) => pattern.test(status)) : undefined;
  return byState?.[1] ?? TYPE_HINTS[type];
}

/** The PR or issue that an item is about. A mention in the notes, or in another type of item, is not one. */
export function subjectOf({ type, description, links }: Described): GitHubRef | null {
  if (type !== 'PR' && type !== 'Review' && type !== 'Issue') return null;
  const addresses = replaceMarkdownLinks(description, (_label, url) => ` ${url} `);
  const refs = findGitHubRefs(`${addresses} ${links.join(' ')}`);
  const wrongKind = type === 'Issue' ? 'pull' : 'issue';
  const subject = refs.find((ref) => ref.kind !== wrongKind) ?? refs[0];
  return subject ? withLink(subject, refs) : null;
}

/** Alone before a reference, these ask only for what its lifecycle does anyway, so they are no title. */
const LIFECYCLE_VERB = /^(?:merge|land|ship|finish|fix|close|implement|approve|(?:re-?)?review):?$/i;

/** Drops the hint's words from the start of what the user wrote before the reference. */
function withoutHint(lead: string, hint: string | null): string {
  const [words, count] = [lead.trim().split(/\s+/), hint?.split(' ').length ?? 0];
  const opening = words.slice(0, count).join(' ').replace(/:$/, '');
  if (opening.toLowerCase() !== hint?.toLowerCase()) return lead;
  return words
    .slice(count)
    .join(' ')
    .replace(/^(?:on|in|of|for)$/i, '');
}

/** The description's words, less the reference and a leading verb that the hint already says. */
function titleAround(description: string, subject: GitHubRef, hint: string | null): string {
  const label = refLabel(subject).toLowerCase();
  let text = replaceMarkdownLinks(description);
  const found = findGitHubRefs(text).find((ref) => refLabel(ref).toLowerCase() === label);
  if (found) {
    const [lead, rest] = [text.slice(0, found.start), text.slice(found.end)];
    text = LIFECYCLE_VERB.test(`${lead}${rest}`.trim()) ? '' : `${withoutHint(lead, hint)} ${rest}`;
  }
  const spellings = [label, `#${subject.number}`];
  const words = text.split(/\s+/).filter((word) => {
    return word !== '' && !spellings.includes(word.toLowerCase().replace(/^\(|[):,]$/g, ''));
  });
  if (hint === 'Review' && /^review:?$/i.test(words[0] ?? '')) words.shift();
  return words.join(' ').replace(/^[-–—:] | [-–—:]$| \( ?\)/g, '');
}

export interface Label {
  hint: string | null;
  title: string;
  ref: string | null;
  label: string;
}

/** Hints are worked out for display each time, and never stored. */
export function labelOf(item: Described & Pick<Item, 'status'>, move?: MoveKind): Label {
  const hint = (item.type === 'PR' && move && MOVE_HINTS[move]) || actionHint(item.type, item.status);
  const subject = subjectOf(item);
  const ref = subject && refLabel(subject);
  const title = subject
    ? titleAround(item.description, subject, hint)
    : replaceMarkdownLinks(item.description);
  if (hint === null) return { hint, title, ref, label: title };
  const progress = item.type === 'Workstream' && item.status !== '' ? ` (${item.status})` : '';
  return {
    hint,
    title: title || (ref ?? ''),
    ref,
    label: oneLine(`${hint}: ${ref ?? ''} ${title}${progress}`),
  };
}
