import * as z from 'zod';
import { LIMITS } from '../limits';
import { task } from './define';
import * as field from './fields';

export interface Captured {
  kind: 'todo' | 'reminder' | 'list-item' | 'list';
  id: string;
  title: string;
  /** Nothing was added, because this already tracks it. */
  existing?: true;
  advice?: string;
  /** Time words that could not be read, so that the item got no date. */
  unread?: string[];
  /** A condition that could not be read, so that the todo does not wait. */
  unreadWait?: string;
  /** The name of an item's list. */
  list?: string;
  /** A trigger chose the list, so the user may want it moved. */
  guessed?: true;
  /** What the line asked for, when that was not to add. */
  did?: 'check' | 'uncheck' | 'remove' | 'show';
}

export const captureContract = {
  'capture.add': task<Captured>()('anyone', () =>
    z.strictObject({
      text: field.title(),
      locale: z.string().max(100).default('en-US'),
      kind: z.enum(['todo', 'reminder']).optional(),
      /** The plan of a todo whose line gives none. */
      planned: field.plan().optional(),
      /** New labels that the user has accepted for this line's `#words`. */
      labels: field.labels().default([]),
      /** The answer to which list is meant. */
      list: field.title().optional(),
      /** Wait for GitHub to fill in a link's title, rather than leaving that to the background. */
      wait: z.boolean().default(true),
      /** The user's yes to a line that removes something. */
      confirmed: z.boolean().optional(),
      plain: z
        .array(z.object({ start: z.int(), end: z.int() }))
        .max(LIMITS.labels)
        .optional(),
    }),
  ),
};
