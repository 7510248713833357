import * as z from 'zod';
import type { ItemView } from '../rules/views';
import type { WeeklyReview } from '../rules/views/week';
import { read, task, write } from './define';
import * as field from './fields';

export const QUIET_ANSWERS = ['someday', 'done', 'remove', 'keep'] as const;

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
