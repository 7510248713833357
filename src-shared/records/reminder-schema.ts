import * as z from 'zod';
import { itemFields, uid } from './common-fields';
import { REMINDER_STATUSES } from './index';
import { tendField, userField, type RecordOf } from './schema';
import { dueFields } from './due-fields';
import { seriesFields } from './series-fields';
import * as value from './values';

export const reminderSchema = {
  table: 'reminders',
  prefix: 'REM',
  title: 'title',
  fields: {
    uid,
    title: userField(value.title, { history: { values: 'Title' } }),
    detail: userField(value.longText, { default: '', history: { changed: 'Detail' } }),
    status: userField(() => z.enum(REMINDER_STATUSES), { default: 'open', history: { values: 'Status' } }),
    dueAt: userField(() => value.due().nullable(), { default: null, history: { values: 'Due' } }),
    ...seriesFields,
    ...dueFields,
    priority: userField(() => value.priority().nullable(), {
      default: null,
      history: { values: 'Priority' },
    }),
    todoId: userField(() => value.recordId('TODO').nullable(), {
      default: null,
      history: { values: 'Todo' },
      input: () => value.id().nullable(),
    }),
    /** This is set only while the status is `done`, because a dismissed reminder was not completed. */
    completedAt: tendField(() => value.instant().nullable(), { default: null }),
    /** When Tend saw it close. Its 30 days in Trash count from here. */
    closedAt: tendField(() => value.instant().nullable(), { default: null }),
    ...itemFields,
  },
};

export type Reminder = RecordOf<typeof reminderSchema>;
