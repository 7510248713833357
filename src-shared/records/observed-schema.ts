// The zod type of a todo's `observed` field, which holds what GitHub said about it.
import * as z from 'zod';
import type { Observed, PullSummary } from './github';
import { MOVE_KINDS, type Move } from './move';
import * as value from './values';

const flag = () => z.boolean().default(false);

const count = () => z.int().min(0);
const time = () => z.iso.datetime({ offset: true });

const remark = () => z.object({ by: z.string(), at: time(), text: value.longText(), url: value.url() });

const pullContext = () =>
  z.object({
    author: z.string().nullable(),
    authorIsBot: z.boolean(),
    additions: count(),
    deletions: count(),
    changedFiles: count(),
    readyAt: time().nullable(),
    requestRemovedAt: time().nullable(),
    pushedAt: time().nullable(),
    mergeState: z.enum(['clean', 'unstable', 'blocked', 'behind', 'dirty', 'unknown']),
    stacked: z.boolean(),
    failingJobs: z.array(z.string()),
    canRerun: z.boolean(),
    failedAt: time().nullable(),
    leftQueue: z
      .object({
        reason: z.enum(['checks', 'conflicts', 'manual', 'other']),
        at: time().nullable(),
        by: z.string().nullable(),
      })
      .nullable(),
    opinions: z.array(
      z.object({
        by: z.string(),
        bot: z.boolean(),
        verdict: z.enum(['approved', 'changes-requested']),
        at: time().nullable(),
        text: value.longText(),
      }),
    ),
    asked: z.array(
      z.object({
        name: z.string(),
        kind: z.enum(['user', 'team', 'bot']),
        at: time().nullable(),
        by: z.string().nullable(),
        again: z.boolean().optional(),
      }),
    ),
    exchanges: z.array(
      z.object({
        reviewer: z.string(),
        verdict: z.enum(['approved', 'changes-requested', 'commented', 'dismissed']),
        at: time(),
        unanswered: z.array(remark()),
        answer: remark().extend({ inThread: z.boolean() }).nullable(),
      }),
    ),
    myLastWordAt: time().nullable(),
    question: remark().nullable(),
    mention: remark().nullable(),
  });

const pullSummary = (): z.ZodType<PullSummary> =>
  z.object({
    url: value.url(),
    title: value.longText().default(''),
    state: z.enum(['open', 'merged', 'closed']),
    draft: flag(),
    mine: flag(),
    headOid: value.longText().default(''),
    conflicts: flag(),
    checks: z.enum(['passing', 'failing', 'pending', 'none', 'unavailable']),
    decision: z.enum(['approved', 'changes-requested']).nullable().default(null),
    reviewersAsked: count(),
    queue: z.enum(['queued', 'ejected']).nullable().default(null),
    usesQueue: flag(),
    ...pullContext().partial().shape,
  });

const move = (): z.ZodType<Move> =>
  z.object({
    id: z.string(),
    kind: z.enum(MOVE_KINDS),
    verb: z.string(),
    what: z.string(),
    who: z.array(z.string()),
    since: time(),
    quote: z.string().nullable(),
    url: value.url(),
    quoteUrl: value.url().nullable(),
  });

export const observed = (): z.ZodType<Observed> =>
  z.object({
    status: z.string().nullable().default(null),
    pulls: z.array(pullSummary()).default([]),
    note: z.string().nullable().default(null),
    moves: z.array(move()).optional(),
    reviewedAt: time().optional(),
  });
