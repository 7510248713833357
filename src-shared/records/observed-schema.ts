// The zod type of a todo's `observed` field, which holds what GitHub said about it.
import * as z from 'zod';
import type { Observed, PullSummary } from './github';
import * as value from './values';

const flag = () => z.boolean().default(false);

const pullSummary = (): z.ZodType<PullSummary> =>
  z.object({
    url: value.url(),
    title: value.longText().default(''),
    state: z.enum(['open', 'merged', 'closed']),
    draft: flag(),
    mine: flag(),
    headOid: value.longText().default(''),
    conflicts: flag(),
    checks: z.enum(['passing', 'failing', 'pending', 'none']),
    decision: z.enum(['approved', 'changes-requested']).nullable().default(null),
    reviewersAsked: z.int().min(0),
    queue: z.enum(['queued', 'ejected']).nullable().default(null),
    usesQueue: flag(),
  });

export const observed = (): z.ZodType<Observed> =>
  z.object({
    status: z.string().nullable().default(null),
    pulls: z.array(pullSummary()).default([]),
    note: z.string().nullable().default(null),
  });
