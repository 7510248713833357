import * as z from 'zod';
import { PRIORITIES } from '../records';
import { RULE_KINDS, type Suggestion } from '../records/suggestions';
import { ruleNameProblem } from '../records/request-rules';
import type { ItemView, Page } from '../rules/views';
import { read } from './define';
import * as field from './fields';

export const requestRule = () =>
  z
    .strictObject({
      kind: z.enum(RULE_KINDS),
      name: z.string().default(''),
      effect: z.enum(['mute', ...PRIORITIES]),
    })
    .superRefine((rule, context) => {
      const message = ruleNameProblem(rule);
      if (message) context.addIssue({ code: 'custom', path: ['name'], message });
    });

/** A suggestion is accepted with `proposals.approve` and skipped with `proposals.reject`. */
export const suggestionContract = {
  /** Today's grouped list, with the suggestions at the end of Your move. */
  'today.withSuggestions': read<Page<ItemView | Suggestion>>()('user', () =>
    z.strictObject({ area: field.domain().optional(), fold: z.boolean().default(false), ...field.slice() }),
  ),
};
