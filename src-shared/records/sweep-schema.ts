import * as z from 'zod';
import { origin, sequence, timestamps, uid } from './common-fields';
import { tendField, userField, type RecordOf } from './schema';
import * as value from './values';

export const priorityNoteSchema = {
  table: 'priority_notes',
  prefix: 'PRI',
  title: 'text',
  fields: {
    uid,
    text: userField(() => value.longText().min(1), { history: { values: 'Text' } }),
    /** The rank that an imported board gave it. */
    position: tendField(() => z.number().nullable(), { default: null }),
    origin,
    ...timestamps,
  },
};

export const logLineSchema = {
  table: 'log',
  prefix: 'LOG',
  hasLocalIds: true,
  title: 'title',
  fields: {
    uid,
    day: tendField(value.day, {}),
    domain: tendField(value.domain, {}),
    reminderId: tendField(value.itemId, { refers: true }),
    todoId: tendField(() => value.itemId().nullable(), { default: null, refers: true }),
    verb: tendField(() => z.enum(['complete', 'dismiss', 'restore']), {}),
    /** This is false when the sweep closed the reminder by itself, with proof. */
    approved: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
    title: tendField(value.longText, { default: '' }),
    why: tendField(value.longText, { default: '' }),
    sequence,
  },
};

/** Something that the user wrote down as mattering now. A reminder about it is pinned. */
export type PriorityNote = RecordOf<typeof priorityNoteSchema>;

/** A line of the work log or the life log, which records that the sweep closed a reminder, or that it came back. */
export type LogLine = RecordOf<typeof logLineSchema>;
