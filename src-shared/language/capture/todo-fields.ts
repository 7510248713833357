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
  domain,
  starred,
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
  ...(domain && { domain }),
  ...(starred && { starred }),
});
