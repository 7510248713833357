import { userField } from './schema';
import * as value from './values';

/** What the words of a date said that a day and a wall-clock time cannot hold. */
export const dueFields = {
  /** The last day of a span such as "this weekend". Until then, the due date keeps up with today. */
  dueThrough: userField(() => value.day().nullable(), { default: null, history: { values: 'Due through' } }),
  /** A due time or snooze in the hour that autumn shows twice, when it is meant for the second time round. */
  secondPass: userField(() => value.due().nullable(), { default: null, history: 'said-by-action' }),
};
