import type { Priority } from '../../records';
import type { Due, DueDetails } from '../../time/day';
import type { Moment } from '../../time/moment';
import type { Repeat } from '../../time/repeat';
import type { Plan } from '../../rules/plan';

export interface Range {
  start: number;
  end: number;
}

/** A stretch of the typed line that was read as something other than title. */
export interface Highlight extends Range {
  meaning: 'remind' | 'due' | 'plan' | 'repeat' | 'priority' | 'link' | 'list' | 'wait' | 'filing';
}

export interface ReadOptions {
  now: Moment;
  /** A BCP 47 tag. It decides whether 4/9 is in April or September. */
  locale: string;
  /** Stretches that the user turned back into plain text. */
  plain?: Range[];
}

/** What quick-add makes of one line. */
export interface ParsedLine {
  kind: 'todo' | 'reminder';
  title: string;
  due: Due | null;
  details?: DueDetails;
  /** Present when the line plans the item. */
  planned?: Plan;
  priority: Priority | null;
  repeat: Repeat | null;
  /** GitHub and Slack links in the line as full addresses; `owner/repo#12` is expanded. */
  links: string[];
  /** In order, without overlaps. */
  highlights: Highlight[];
  /** Time words that could not be read in full. The line then has no date, and they stay in its title. */
  unread: string[];
  /** Why the line cannot be saved as it is, such as a date that does not exist. */
  problem: string | null;
}
