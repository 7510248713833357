import type { Decision } from '../../../../src-shared/contract/proposals';
import { AppError } from '../../../../src-shared/errors';
import { modelReportInWords } from '../../../../src-shared/records/model';
import type { ProposalView } from '../../../../src-shared/records/proposals';
import { OUTCOME_NAMES, OUTCOMES, type SweepReport } from '../../../../src-shared/records/sweep';
import { plural } from '../../../../src-shared/text';
import type { Due } from '../../../../src-shared/time/day';
import { when } from '../support/arguments';
import { closeQuestionsAbout } from '../support/closes';
import type { Cli, CommandGroup } from '../support/command-group';
import { columns } from '../support/output';
import { itemLines, proposalLines, proposalRowOf, recordOf, changedRecordOf } from '../support/records';

function reportLines({ mode, reviewed, model, items }: SweepReport): string[] {
  const sections = OUTCOMES.flatMap((outcome) => {
    const rows = items.filter((item) => item.outcome === outcome);
    const lines = columns(rows.map(({ id, reason, title, why }) => [id, reason ?? '', `${title} · ${why}`]));
    return rows.length === 0 ? [] : ['', `${OUTCOME_NAMES[outcome]} (${rows.length})`, ...lines];
  });
  return [
    ...sections,
    '',
    `Reviewed ${plural(reviewed, 'reminder')} in ${mode} mode.`,
    ...(model ? [modelReportInWords(model)] : []),
  ].slice(1);
}

export const printSweep = ({ output }: Cli, report: SweepReport): void =>
  output.print(report, () => reportLines(report));

async function printPending({ connection, output }: Cli, questions: boolean) {
  const { rows } = await connection.call('proposals.list', {});
  const listed = rows.filter(
    (row): row is ProposalView => row.row === 'proposal' && (row.verb === 'ask') === questions,
  );
  output.print(listed.map(proposalRowOf), () => proposalLines(listed), 'Nothing is waiting.');
}

const changedRecord = ({ proposal, item }: Decision) => ({
  ...(item ? recordOf(item) : proposalRowOf(proposal)),
  proposal: proposal.id,
});

async function printDecided(
  { connection, output }: Cli,
  said: string,
  decided: Decision[],
  remarks: string[] = [],
) {
  const asked = await closeQuestionsAbout(
    connection,
    decided.flatMap(({ item }) => item ?? []),
  );
  output.print(decided.map(changedRecord), () => [
    ...decided.map(
      ({ proposal, item }) =>
        `${said} ${proposal.id}: ${proposal.verb} ${item ? `${item.id} ` : ''}${proposal.title}`,
    ),
    ...remarks,
    ...asked.lines,
  ]);
}

async function approvePreselected(cli: Cli) {
  const batch = await cli.connection.call('proposals.batch', {});
  const ids = batch.filter(({ preselected, ticked }) => preselected && ticked).map(({ id }) => id);
  const unticked = batch.filter(({ preselected, ticked }) => preselected && !ticked).length;
  const left = batch.filter(({ pinned }) => pinned).length;
  const models = batch.length - ids.length - unticked - left;
  const decided = ids.length > 0 ? await cli.connection.call('proposals.approve', { ids }) : [];
  await printDecided(cli, 'Approved', decided, [
    ...(ids.length === 0 ? ['Nothing is preselected.'] : []),
    ...(unticked > 0 ? [`Left ${plural(unticked, 'proposal')} unticked in Approvals.`] : []),
    ...(left > 0 ? [`Left ${plural(left, 'pinned proposal')} for you to approve by id.`] : []),
    ...(models > 0 ? [`Left ${plural(models, 'proposal')} of the model’s for you to approve by id.`] : []),
  ]);
}

/** The date of the reminder that a question is about. The id is that of either. */
async function dueAskedAbout({ connection }: Cli, id: string): Promise<Due | null> {
  const { rows } = await connection.call('proposals.list', {});
  const question = rows.find(
    (row): row is ProposalView => row.row === 'proposal' && [row.id, row.target].includes(id.toUpperCase()),
  );
  if (!question?.target) return null;
  return (await connection.call('items.get', { id: question.target })).item.due;
}

const ANSWER_WORDS = ['did-it', 'dismiss', 'skip'] as const;

export const approvalCommands: CommandGroup = (program, cli) => {
  const { connection, output } = cli;

  program
    .command('sweep')
    .description('close the reminders that are proven done, and propose the rest')
    .option(
      '--unattended',
      'sweep as the schedule does: announce a close, and make it once you have seen that',
    )
    .action(async ({ unattended }: { unattended?: boolean }) => {
      const model = cli.caller.terminals.stderr !== null && (await connection.call('model.status', {}));
      if (model && model.uses.includes('sweep'))
        output.remark(`Sweeping with ${model.name}, which can take minutes…`);
      printSweep(cli, await connection.call('sweep.run', { unattended }));
    });

  program
    .command('proposals')
    .description('what is waiting for your approval')
    .action(() => printPending(cli, false));
  program
    .command('questions')
    .description('reminders that the sweep has to ask you about')
    .action(() => printPending(cli, true));

  program
    .command('approve [id...]')
    .description('carry out proposals, as one change')
    .option(
      '--all',
      'those that Approvals preselects, which leaves out pinned ones, the model’s and questions',
    )
    .action(async (ids: string[], { all }: { all?: boolean }) => {
      if (Boolean(all) === ids.length > 0) throw new AppError('bad-input', 'Give either ids or --all.');
      if (all) return approvePreselected(cli);
      await printDecided(cli, 'Approved', await connection.call('proposals.approve', { ids }));
    });

  program
    .command('reject <id...>')
    .description('keep things as they are, and do not ask again')
    .action(async (ids: string[]) =>
      printDecided(cli, 'Declined', await connection.call('proposals.reject', { ids })),
    );

  program
    .command('answer <id> <answer...>')
    .description('answer a question with “did-it”, “dismiss”, “skip” or a new date')
    .action(async (id: string, words: string[]) => {
      const text = words.join(' ');
      const word = ANSWER_WORDS.find((each) => each === text);
      const date = word ? null : await when(cli, text, await dueAskedAbout(cli, id));
      if (date?.repeat) throw new AppError('bad-input', 'Give one date here; “tend edit” sets a repeat.');
      const reminder = await connection.call('sweep.answer', {
        id,
        answer: date ? { due: date.due, ...date.details } : (text as (typeof ANSWER_WORDS)[number]),
      });
      const record = changedRecordOf(reminder);
      output.print(record, () => itemLines([reminder]).concat(record.notice ?? []));
    });
};
