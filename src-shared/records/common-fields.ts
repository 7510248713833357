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

/** The fields that todos and reminders share. */
export const itemFields = {
  checklist: userField(value.checklist, { default: [], stored: 'json', history: { changed: 'Checklist' } }),
  labels: userField(value.labels, { default: [], stored: 'json', history: { changed: 'Labels' } }),
  domain: userField(() => value.domain().nullable(), { default: null, history: { values: 'Area' } }),
  /** Until then the item is hidden from Today and sends no notification. */
  snoozedUntil: userField(() => value.due().nullable(), {
    default: null,
    history: { values: 'Snoozed until' },
    input: false,
  }),
  /** Where the user has put the item in a section of Today. It has no effect in any other section. */
  handOrder: tendField(() => z.object({ section: z.string(), position: z.int() }).nullable(), {
    default: null,
    stored: 'json',
  }),
  /** The reply by mail that has ended the item's wait. */
  reply: tendField(() => z.object({ from: z.string(), at: value.instant() }).nullable(), {
    default: null,
    stored: 'json',
  }),
  origin,
  ...timestamps,
  trashedAt,
};
