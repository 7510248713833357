import { refUrl, type GitHubRef } from '../../../src-shared/text/github-ref';
import type { LookedUp } from '../../../src-shared/contract/github';
import { LIMITS } from '../../../src-shared/limits';
import type { Priority, Item, TodoType } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import type { Due, Instant } from '../../../src-shared/time/day';
import { guidelinePriority } from '../../../src-shared/rules/guidelines';
import { descriptionOf } from '../github';
import { askedAbout, classify, type Classified } from './classify';
import { withoutStruck } from './markup';
import { ownTaskTitle } from './title';

/** A message, read and made readable. */
export interface Message {
  text: string;
  permalink: string | null;
  /** The user wrote it. */
  isMine: boolean;
  /** What GitHub says of its links, by their addresses. */
  onGitHub?: Record<string, LookedUp>;
}

/** A message that the user has saved. */
export interface Found extends Message {
  key: string;
  /** Only a search found it, so it may have been archived. */
  isUnlisted: boolean;
  due: Due | null;
  sentAt: Instant | null;
  /** Where it came from, which names its author when that is known. */
  why: string;
}

const STATUS: Partial<Record<TodoType, string>> = { Review: 'Pending', Issue: 'Open', PR: 'Open' };

/** For a message that only points at a link, until GitHub gives the title. */
const UNTITLED: Partial<Record<TodoType, string>> = {
  Review: 'Pull request from Slack',
  PR: 'Your pull request',
  Issue: 'Issue from Slack',
};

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
  { text, permalink, isMine, onGitHub }: Message,
  guidelines: string,
  isKnown: (ref: GitHubRef) => boolean,
): Draft[] {
  const read = classify(text);
  const ownTask =
    read.type === 'Issue' && askedAbout(text, read.refs).every(isKnown) && ownTaskTitle(withoutStruck(text));
  const said: Classified = ownTask ? { ...read, type: 'General', title: ownTask } : read;
  const { refs } = said;
  const asked = said.type === 'General' ? [] : askedAbout(text, refs);
  const background = refs.filter((ref) => !asked.includes(ref)).map(refUrl);
  function draftFor(ref?: GitHubRef): Draft {
    const facts = ref && onGitHub?.[refUrl(ref)];
    // Unless GitHub says otherwise, whoever asks for a review is the author.
    const type = (facts?.isMyPull ?? (isMine && said.type === 'Review')) ? 'PR' : said.type;
    const title = facts?.title ?? (said.title || (UNTITLED[type] ?? ''));
    const status = STATUS[type] ?? '';
    return {
      ref,
      todo: {
        description: ref ? descriptionOf(ref, title) : title,
        type,
        status,
        priority: guidelinePriority(guidelines, { type, status, description: title }),
        links: [ref ? refUrl(ref) : [], permalink ?? [], background].flat().slice(0, LIMITS.labels),
        notes: [SOURCE_LINE, permalink, text && quoted(text)].filter(Boolean).join('\n\n'),
      },
    };
  }
  return asked.length > 0 ? asked.map(draftFor) : [draftFor()];
}
