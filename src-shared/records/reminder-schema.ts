import * as z from 'zod';
import { repeatProblem } from '../time/repeat';
import { itemFields, uid } from './common-fields';
import { REMINDER_STATUSES } from './index';
import { tendField, userField, type RecordOf } from './schema';
import * as value from './values';

const ruleText = () => z.string().max(500);

const followableRule = () =>
  ruleText().pipe(
    z.string().refine((rule) => repeatProblem(rule) === null, 'is not a rule that Tend can follow'),
  );

const repeat = (rule: z.ZodType<string, string>) =>
  z.object({ rule, start: value.due(), fromCompletion: z.boolean().optional() }).nullable();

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
    repeat: userField(() => repeat(followableRule()), {
      default: null,
      stored: 'json',
      history: { changed: 'Repeat' },
      // The command's handler checks the rule, so that its error can say what is wrong with it.
      input: () => repeat(ruleText()),
    }),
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
