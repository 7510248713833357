import { refUrl, type GitHubRef } from '../../../src-shared/text/github-ref';
import { LIMITS } from '../../../src-shared/limits';
import type { Priority, Item, TodoType } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import type { Due, Instant } from '../../../src-shared/time/day';
import { guidelinePriority } from '../../../src-shared/rules/guidelines';
import { descriptionOf } from '../github';
import { askedAbout, classify, type Classified } from './classify';
import { withoutStruck } from './markup';
import { ownTaskTitle } from './title';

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

const SOURCE_LINE = 'Source: Slack saved';

export const quoted = (text: string): string => shorten(text, LIMITS.notes / 10).replace(/^/gm, '> ');

/** The message that a draft's notes quote. It is empty for other notes. */
export const quotedIn = (notes: string): string =>
  notes.includes(SOURCE_LINE) ? (notes.match(/(?<=^> ).*/gm) ?? []).join('\n') : '';

/** A todo that a message stands for, and the pull request or issue that it would follow. */
export interface Draft {
  todo: Pick<Item, 'description' | 'type' | 'status' | 'links' | 'notes'> & { priority: Priority };
  ref: GitHubRef | undefined;
}

/**
 * One draft for each pull request or issue that the message asks about, or else one for the message itself.
 * An issue that `isKnown` needs no todo, so a message that sets a task of its own becomes that task.
 */
export function draftsOf(
  { text, permalink }: { text: string; permalink: string | null },
  guidelines: string,
  isKnown: (ref: GitHubRef) => boolean,
): Draft[] {
  const read = classify(text);
  const ownTask =
    read.type === 'Issue' && askedAbout(text, read.refs).every(isKnown) && ownTaskTitle(withoutStruck(text));
  const { type, refs, title }: Classified = ownTask ? { ...read, type: 'General', title: ownTask } : read;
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
      notes: [SOURCE_LINE, permalink, text && quoted(text)].filter(Boolean).join('\n\n'),
    },
  });
  return asked.length > 0 ? asked.map(draftFor) : [draftFor()];
}
