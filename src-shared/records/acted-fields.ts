import * as z from 'zod';
import { tendField } from './schema';

const instant = () => z.string().nullable().default(null);

const progress = () =>
  z.object({
    /** Identifies the todo's type and link. When it changes, the rest of this record is ignored. */
    subject: z.string(),
    state: z.string(),
    finished: z.boolean(),
    revivedAt: instant(),
    revivedUndated: z.boolean().optional(),
    blockedBy: instant(),
    cleared: instant(),
    activity: z.string(),
    /** A digest of the todo's own status when the state began. Another means that the user has set one since. */
    ownStatus: z.string().optional(),
  });

/**
 * What any of the user's computers last did about GitHub, so that no other does it again after the user has
 * overruled it. These are written outside the journal, and Undo leaves them alone.
 */
export const actedFields = {
  actedOnState: tendField(() => progress().nullable(), { default: null, stored: 'json' }),
  /** Digests of the wait and of its verdict, with a dot between them. */
  actedOnWait: tendField(() => z.string().nullable(), { default: null }),
};

/** What Tend has already done about GitHub's state for one todo. Tend acts only when the state differs from this. */
export type Progress = z.output<ReturnType<typeof progress>>;
