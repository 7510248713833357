import type { Priority, TodoType } from '../records';
import { DEFAULT_PRIORITY } from './priority';

export const DEFAULT_GUIDELINES = `- P0: Urgent, or holding others up (incidents, same-day deadlines)
- P1: Someone is waiting for you (review requests)
- P2: Important, do it soon (assigned issues, active PRs, workstreams)
- P3: Needed, with no hurry (follow-ups, draft PRs)
- P4: Optional (exploration, cleanup)
- P5: Blocked until someone else acts`;

/** The kinds of item that a guideline can name, and the words by which it names them. */
export const GUIDELINE_KINDS = {
  Review: {
    words: 'review requests',
    pattern: /\breview requests?\b|\b(?:code|PR) reviews\b/i,
    otherwise: 'P1',
  },
  Issue: { words: 'assigned issues', pattern: /\bassigned issues?\b/i, otherwise: 'P2' },
  PR: { words: 'active PRs', pattern: /\b(?:active|open|my) (?:PRs?|pull requests?)\b/i, otherwise: 'P2' },
  Draft: { words: 'draft PRs', pattern: /\bdraft (?:PRs?|pull requests?)\b/i, otherwise: 'P3' },
  Workstream: { words: 'workstreams', pattern: /\bworkstreams?\b/i, otherwise: 'P2' },
  Process: { words: 'processes', pattern: /\bprocesses\b|\brunbooks?\b/i, otherwise: DEFAULT_PRIORITY },
  General: {
    words: 'follow-ups',
    pattern: /\bfollow-?ups?\b|\bgeneral todos?\b/i,
    otherwise: DEFAULT_PRIORITY,
  },
} satisfies Record<TodoType | 'Draft', { words: string; pattern: RegExp; otherwise: Priority }>;

export type GuidelineKind = keyof typeof GUIDELINE_KINDS;

export const levelOfLine = (line: string): Priority | undefined =>
  /^[\s*+-]{0,8}(P[0-5])\b/.exec(line)?.[1] as Priority | undefined;

export function guidelineKind(type: TodoType, status: string): GuidelineKind {
  return type === 'PR' && /\bdraft\b/i.test(status) ? 'Draft' : type;
}

/** The level of the first guideline that names this kind of item. */
export function defaultPriority(guidelines: string, kind: GuidelineKind): Priority {
  const { pattern, otherwise } = GUIDELINE_KINDS[kind];
  const line = guidelines.split('\n').find((each) => levelOfLine(each) && pattern.test(each));
  return levelOfLine(line ?? '') ?? otherwise;
}
