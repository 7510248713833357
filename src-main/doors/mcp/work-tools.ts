import * as z from 'zod';
import * as field from '../../../src-shared/contract/fields';
import { REPORTED_STATES } from '../../../src-shared/records/agent-run';
import { facts } from './text';
import { tool, type Tool } from './tool';

export const workTools: Record<string, Tool> = {
  get_now: tool({
    description: 'The todo that the user is working on, with its stage and where they left off.',
    effect: 'reads',
    input: field.nothing(),
    run: async (_input, { call }) => {
      const todo = await call('work.now', {});
      if (!todo) return { lines: ['The user is not working on a todo.'], data: { now: null } };
      const { id, label, stage, leftOff, workPlan } = todo;
      return {
        lines: [facts(`${id} ${label}`, stage, leftOff && `left off: ${leftOff}`)],
        data: { now: { id, label, stage, leftOff, workPlan } },
      };
    },
  }),
  report_progress: tool({
    description:
      'Tells the user how your work on a todo stands: working, asking (with your question) or done (with a short summary). It does not complete the todo: only the user can.',
    effect: 'adds',
    input: z.strictObject({ id: field.id(), state: z.enum(REPORTED_STATES), text: z.string().optional() }),
    run: async (input, { call, agentRun }) => {
      const { id, move, why } = await call('agents.report', { ...input, run: agentRun });
      return { lines: [facts(`Reported on ${id}`, why)], data: { id, move, why } };
    },
  }),
  save_plan: tool({
    description:
      'Keeps a plan, in Markdown, with a todo, in place of its earlier one. It does not advance the stage: only the user can.',
    effect: 'changes',
    input: z.strictObject({ id: field.id(), plan: field.longText() }),
    run: async ({ id, plan }, { call }) => {
      const todo = await call('items.update', { id, workPlan: plan });
      return { lines: [`Saved the plan of ${todo.id}.`], data: { id: todo.id, stage: todo.stage } };
    },
  }),
};
