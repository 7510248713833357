import * as z from 'zod';
import { tendField, userField } from './schema';
import * as value from './values';

export const wait = () =>
  z.object({
    event: z.enum(['merged', 'closed', 'done', 'green', 'approved', 'reviewed', 'unreviewed']),
    /** An item's id, or a pull request or an issue as an address or as `owner/repo#12`. */
    on: value.title(),
    /** For `unreviewed`, the day or time up to which a review counts. */
    by: value.due().optional(),
  });

const waitState = () =>
  z.object({
    status: z.enum(['waiting', 'ready', 'impossible']),
    /** When the user set the condition. */
    since: value.instant(),
    /** What has ended the wait or made it impossible, such as “sdk#55 merged”. */
    evidence: z.string().nullable(),
    /** When that happened, if it is known. */
    at: value.instant().nullable(),
  });

/** The fields of an item that waits. For an event, they are the user's condition and what Tend has found out about it. */
export const waitFields = {
  wait: userField(() => wait().nullable(), {
    default: null,
    stored: 'json',
    refers: true,
    history: { changed: 'Wait' },
  }),
  waitState: tendField(() => waitState().nullable(), { default: null, stored: 'json' }),
  /** When its status or title last began to say that it waits for someone. Without it, they have said so from the start. */
  waitStatedAt: tendField(() => value.instant().nullable(), { default: null }),
  /** The user has ended the wait that its title still states. */
  titleWaitEnded: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
  /** When the user last chased whoever it waits for, or chose to keep waiting. */
  chasedAt: tendField(() => value.instant().nullable(), { default: null }),
};

export type Wait = z.output<ReturnType<typeof wait>>;
export type WaitState = z.output<ReturnType<typeof waitState>>;
