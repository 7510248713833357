import * as z from 'zod';
import { sequence, uid } from './common-fields';
import { TODO_TYPES } from './index';
import { tendField, type RecordOf } from './schema';
import * as value from './values';

export const logbookLineSchema = {
  table: 'logbook',
  prefix: 'DONE',
  hasLocalIds: true,
  title: 'title',
  fields: {
    uid,
    /** What was completed. That record may since have been deleted for good. */
    itemId: tendField(value.itemId, { refers: true }),
    kind: tendField(() => z.enum(['todo', 'reminder']), {}),
    title: tendField(value.title, {}),
    link: tendField(() => z.string().nullable(), { default: null }),
    domain: tendField(() => value.domain().nullable(), { default: null }),
    type: tendField(() => z.enum(TODO_TYPES).nullable(), { default: null }),
    merged: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
    /** The title of the workstream that it belonged to. */
    workstream: tendField(() => value.title().nullable(), { default: null }),
    /** The user's day on which it was completed. */
    day: tendField(value.day, {}),
    sequence,
  },
};

/** One completion. It is a copy, so that it stays true when its record moves on or is deleted. */
export type LogbookLine = RecordOf<typeof logbookLineSchema>;
