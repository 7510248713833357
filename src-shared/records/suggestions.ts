import type { Instant } from '../time/day';
import type { Priority } from './index';

/** Someone's request for the user's review, or a mention that the user has not answered. */
export interface GitHubRequest {
  kind: 'review' | 'mention';
  /** The address of the pull request, or of the comment with the mention. */
  url: string;
  title: string;
  /** Who asked. */
  by: string;
  /** The team that was asked, when the user was not asked personally. */
  team?: string;
  since: Instant;
  /** Whom rules look at: the author of the pull request, or of the mention. */
  author: string;
  authorIsBot: boolean;
  size: { additions: number; deletions: number } | null;
  quote: string | null;
}

/** A request that waits for the user's answer. Its id is that of its proposal. */
export interface Suggestion extends Pick<
  GitHubRequest,
  'title' | 'by' | 'team' | 'since' | 'size' | 'quote'
> {
  kind: 'suggestion';
  id: string;
  asks: GitHubRequest['kind'];
  ref: string;
  link: string;
}

/** What a rule can look at. When several rules fit a request, the one whose kind comes first here decides. */
export const RULE_KINDS = ['author', 'bot', 'repository', 'owner'] as const;

export interface RequestRule {
  kind: (typeof RULE_KINDS)[number];
  /** A login, `owner/repo` or an owner. It is empty for `bot`, which fits every bot. */
  name: string;
  effect: 'mute' | Priority;
}
