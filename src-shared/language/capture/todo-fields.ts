import type { Capture } from './index';

/** The fields of the todo that a line becomes. */
export const todoFieldsOf = ({
  title,
  due,
  details,
  planned,
  repeat,
  links,
  wait,
  priority,
  labels,
}: Capture) => ({
  description: title,
  due,
  ...details,
  planned,
  repeat,
  links,
  wait,
  ...(priority && { priority }),
  ...(labels && { labels }),
});
