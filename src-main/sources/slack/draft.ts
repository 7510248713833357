import { refUrl, type GitHubRef } from '../../../src-shared/github-ref';
import { LIMITS } from '../../../src-shared/limits';
import type { Priority, Todo, TodoType } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import type { Due, Instant } from '../../../src-shared/time/day';
import { guidelinePriority } from '../../../src-shared/todos/guidelines';
import { descriptionOf } from '../github/links';
import { askedAbout, classify } from './classify';

/** A saved message, read and made readable. */
export interface Found {
  key: string;
  text: string;
  permalink: string | null;
  due: Due | null;
  sentAt: Instant | null;
  /** Where it came from, which names its author when that is known. */
  why: string;
}

const STATUS: Partial<Record<TodoType, string>> = { Review: 'Pending', Issue: 'Open' };

export const quoted = (text: string): string => shorten(text, LIMITS.notes / 10).replace(/^/gm, '> ');

/** The message that a draft's notes quote. */
export const quotedIn = (notes: string): string => (notes.match(/(?<=^> ).*/gm) ?? []).join('\n');

/** A todo that a message stands for, and the pull request or issue that it would follow. */
export interface Draft {
  todo: Pick<Todo, 'description' | 'type' | 'status' | 'links' | 'notes'> & { priority: Priority };
  ref: GitHubRef | undefined;
}

/** One draft for each pull request or issue that the message asks about, or else one for the message itself. */
export function draftsOf(
  { text, permalink }: { text: string; permalink: string | null },
  guidelines: string,
): Draft[] {
  const { type, refs, title } = classify(text);
  const asked = type === 'General' ? [] : askedAbout(text, refs);
  const background = refs.filter((ref) => !asked.includes(ref)).map(refUrl);
  const status = STATUS[type] ?? '';
  const draftFor = (ref?: GitHubRef): Draft => ({
    ref,
    todo: {
      description: ref ? descriptionOf(ref, title) : title,
      type,
      status,
      priority: guidelinePriority(guidelines, { type, status, description: title }),
      links: [ref ? refUrl(ref) : [], permalink ?? [], background].flat().slice(0, LIMITS.labels),
      notes: ['Source: Slack saved', permalink, text && quoted(text)].filter(Boolean).join('\n\n'),
    },
  });
  return asked.length > 0 ? asked.map(draftFor) : [draftFor()];
}
