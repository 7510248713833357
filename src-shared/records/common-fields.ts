// Fields that several kinds of record have.
import * as z from 'zod';
import { tendField, userField } from './schema';
import * as value from './values';

/** Identifies a record in every store and export. It never changes, whereas an import may renumber an id. */
export const uid = tendField(() => z.uuid().toLowerCase(), {});

/** Names the imported row that the record came from, so that a second import adds nothing. */
export const origin = tendField(() => z.string().min(1).nullable(), { default: null });

export const timestamps = {
  createdAt: tendField(value.instant, {}),
  updatedAt: tendField(value.instant, {}),
};

export const trashedAt = userField(() => value.instant().nullable(), {
  default: null,
  history: 'said-by-action',
  input: false,
});

/**
 * Orders the lines of a log: the milliseconds at which one was written, or more if an earlier line already has
 * that. A line that is inserted with 0 is given its number.
 */
export const sequence = tendField(() => z.int().min(0), { default: 0 });
