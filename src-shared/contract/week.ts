import * as z from 'zod';
import type { Meeting } from '../records/calendar';
import type { ItemView } from '../rules/views';
import type { Day } from '../time/day';
import { read, task, write } from './define';
import * as field from './fields';

/** The steps of the weekly review that hold items, in their order. */
export const REVIEW_STEPS = {
  inbox: 'Inbox',
  overdue: 'Overdue',
  workstreams: 'Workstreams with no next step',
  waits: 'Long waits',
  quiet: 'Quiet todos',
  someday: 'Someday',
};

export type ReviewStepName = keyof typeof REVIEW_STEPS;

export const QUIET_ANSWERS = ['someday', 'done', 'remove', 'keep'] as const;

export interface ReviewDay {
  day: Day;
  meetings: Meeting[];
  items: ItemView[];
}

/** Steps and days that hold nothing are left out. */
export interface WeeklyReview {
  /** `rows` are the first of `total`. */
  steps: { name: ReviewStepName; title: string; total: number; rows: ItemView[] }[];
  /** The seven days after today. */
  days: ReviewDay[];
}

export const weekContract = {
  'week.review': read<WeeklyReview>()('anyone', field.nothing),
  /** Whether Today offers the review. */
  'week.isOffered': read<boolean>()('user', field.nothing),
  /** The user has done this week's review, or does not want it. */
  'week.endOffer': task<null>()('user', field.nothing),
  /** A todo that is kept is not raised again until it changes. */
  'week.answerQuiet': write<ItemView>('Reviewed')('user', () =>
    z.strictObject({ id: field.id(), answer: z.enum(QUIET_ANSWERS) }),
  ),
};
