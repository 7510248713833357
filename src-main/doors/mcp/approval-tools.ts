import * as z from 'zod';
import { contract } from '../../../src-shared/contract';
import { proposedChange } from '../../../src-shared/contract/board';
import * as field from '../../../src-shared/contract/fields';
import { modelReportInWords } from '../../../src-shared/records/model';
import { OUTCOME_NAMES, OUTCOMES, type SweepReport } from '../../../src-shared/records/sweep';
import { facts, proposalLine, section, skippedSection } from './text';
import { pageOf, paging, tool, type Result, type Tool } from './tool';

function reportResult({ items, ...run }: SweepReport, slice: { offset: number; limit: number }): Result {
  const ordered = OUTCOMES.flatMap((outcome) => items.filter((item) => item.outcome === outcome));
  const { lines, data } = pageOf('items', ordered, slice, ({ id, outcome, title, reason, why }) =>
    facts(`${id} [${outcome}] ${title}`, reason, why),
  );
  const tally = facts(...OUTCOMES.map((outcome) => `${OUTCOME_NAMES[outcome]}: ${run.tally[outcome]}`));
  const model = run.model ? ` ${modelReportInWords(run.model)}` : '';
  return {
    lines: [
      `Sweep ${run.id} at ${run.at}, in ${run.mode} mode, reviewed ${run.reviewed}.${model}`,
      tally,
      ...lines,
    ],
    data: { ...run, ...data },
  };
}

/** The board's own way to propose, one change a call. */
const ONE_CHANGE = proposedChange().omit({ reason: true }).extend({ summary: field.title() }).partial().shape;

export const approvalTools: Record<string, Tool> = {
  propose: tool({
    description:
      'Puts a batch of changes in the user’s Approvals inbox, each with its reason. Nothing changes until the user approves there. Use it for every judgement call. complete_reminder, dismiss_reminder and complete_todo take only a target. create_list takes {name, title, description, triggers, formatNotes, items}, with triggers that come from the user. If one change is invalid, none is proposed. A single change may be given as verb, target, payload and summary instead.',
    effect: 'adds',
    input: contract['board.propose'].input().partial().extend(ONE_CHANGE),
    run: async ({ changes, verb, summary: reason = '', ...rest }, { call }) => {
      const data = await call('board.propose', {
        changes: [...(changes ?? []), ...(verb ? [{ verb, reason, ...rest }] : [])],
      });
      const lines = [
        ...section('Waiting for the user in Approvals', data.proposals.map(proposalLine)),
        ...skippedSection(data.skipped),
      ];
      return { lines, data };
    },
  }),
  list_pending: tool({
    description: 'What waits in Approvals. Only the user can decide it.',
    effect: 'reads',
    input: z.strictObject(paging),
    run: async (slice, { call }) => {
      const { rows } = await call('proposals.list', {});
      return pageOf(
        'proposals',
        rows.filter((row) => row.row === 'proposal'),
        slice,
        proposalLine,
      );
    },
  }),
  run_sweep: tool({
    description:
      'Runs Tend’s own sweep over the open reminders. What is proven done gets the outcome “closing”: it is announced in the user’s Today, and a later sweep closes it once they have seen that. The rest goes to Approvals. Read further pages with get_sweep_report.',
    effect: 'changes',
    input: z.strictObject({ limit: paging.limit }),
    run: async ({ limit }, { call }) => {
      const { lines, data } = reportResult(await call('sweep.run', {}), { offset: 0, limit });
      return {
        lines: lines.map((line, at) =>
          at === 2 ? line.replace('call again', 'call get_sweep_report') : line,
        ),
        data,
      };
    },
  }),
  get_sweep_report: tool({
    description: 'The verdicts of the latest sweep, or of an earlier run, with their reasons.',
    effect: 'reads',
    input: z.strictObject({ run: z.int().optional(), ...paging }),
    run: async ({ run, ...slice }, { call }) => {
      const report = await call('sweep.report', { run });
      return report
        ? reportResult(report, slice)
        : {
            lines: [run ? `There is no sweep ${run}.` : 'No sweep has run yet.'],
            data: { items: [], total: 0, nextOffset: null },
          };
    },
  }),
};
