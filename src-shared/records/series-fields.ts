import * as z from 'zod';
import { isZone } from '../time/moment';
import { LONGEST_LEAD_DAYS, repeatProblem } from '../time/repeat';
import { tendField, userField } from './schema';
import * as value from './values';

const ruleText = () => z.string().max(500);

const followableRule = () =>
  ruleText().pipe(
    z.string().refine((rule) => repeatProblem(rule) === null, 'is not a rule that Tend can follow'),
  );

const repeat = (rule: z.ZodType<string, string>) =>
  z
    .object({
      rule,
      start: value.due(),
      fromCompletion: z.boolean().optional(),
      zone: z.string().max(60).refine(isZone, 'is not a time zone').optional(),
      times: z.array(value.time()).min(1).max(48).optional(),
      step: z.int().min(1).max(999).optional(),
      leadDays: z.int().min(0).max(LONGEST_LEAD_DAYS).optional(),
    })
    .nullable();

/** The fields of a record that can repeat. */
export const seriesFields = {
  repeat: userField(() => repeat(followableRule()), {
    default: null,
    stored: 'json',
    history: { changed: 'Repeat' },
    // The command's handler checks the rule, so that its error can say what is wrong with it.
    input: () => repeat(ruleText()),
  }),
  /** Which turn of the series the record stands for. Without one, its due date says. */
  occurrence: tendField(
    () =>
      z
        .object({
          scheduled: value.due(),
          moved: z.boolean(),
          passed: z.int().min(0),
          passedEarly: z.array(value.day()).optional(),
        })
        .nullable(),
    { default: null, stored: 'json' },
  ),
};
