// The zod types from which command inputs are built: the values that records hold, and a few more.
import * as z from 'zod';
import { LIMITS } from '../limits';
import { id, line } from '../records/values';

export * from '../records/values';

export const nothing = () => z.strictObject({});
export const oneId = () => z.strictObject({ id: id() });
export const ids = () => z.array(id()).min(1).max(LIMITS.batch);
export const someIds = () => z.strictObject({ ids: ids() });

/** A path must be absolute, because the app and the command line have different working folders. */
export const path = () => z.string().min(1, 'cannot be empty').max(32_000);

/** Narrows a list to the rows with some words. With `guess`, one slip is forgiven when no row has them. */
export const textFilter = () => ({ text: line().optional(), guess: z.boolean().optional() });

/** Selects a part of a long list. Without a limit, every row is returned. */
export const slice = () => ({
  offset: z.int().min(0).default(0),
  limit: z.int().min(0).optional(),
  /** Asks where the row of the record with this id is. Only some lists can tell. */
  locate: z.string().max(200).optional(),
});
