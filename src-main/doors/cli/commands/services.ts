import type { ScanSummary } from '../../../../src-shared/contract/github';
import { refreshAll } from '../../../../src-shared/contract/refresh-all';
import { AppError } from '../../../../src-shared/errors';
import { oneOf } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';
import { columns, plainText } from '../support/output';
import { proposalLines, proposalRowOf } from '../support/records';

function scanLines({ proposals, skipped }: ScanSummary): string[] {
  const found =
    proposals.length > 0
      ? [...proposalLines(proposals), '', 'Nothing is added until you run: tend approve ID…']
      : ['Nothing new.'];
  return [
    ...found,
    ...(skipped.length > 0
      ? ['', 'Skipped:', ...skipped.map(({ title, why }) => `  ${title} · ${why}`)]
      : []),
  ];
}

export const serviceCommands: CommandGroup = (program, { door, output }) => {
  program
    .command('refresh [id...]')
    .description('bring linked todos in line with GitHub and their Slack threads')
    .action(async (ids: string[]) => {
      const { changed, failed, fetched } = await (ids.length > 0
        ? door.call('github.refresh', { ids })
        : refreshAll(door.call.bind(door)));
      output.print({ changed, failed }, () => [
        ...columns(
          changed.map(({ id, title, from, to }) => [id, `${title} · ${from ? `${from} → ` : ''}${to}`]),
        ),
        ...columns(failed.map(({ id, error }) => [id, `not refreshed · ${error}`])),
        ...(changed.length + failed.length === 0 ? ['Nothing has changed.'] : []),
      ]);
      if (fetched === 0 && failed[0])
        throw new AppError('unavailable', `Nothing could be fetched. ${failed[0].error}`);
    });

  program
    .command('scan')
    .description('propose todos for what is waiting for you there')
    .argument('<service>', 'github or slack', oneOf(['github', 'slack']))
    .option('-y, --yes', 'consent to the first read of Slack')
    .action(async (service: 'github' | 'slack', { yes }: { yes?: boolean }) => {
      if (service === 'slack' && yes) await door.call('slack.consent', {});
      const summary = await door.call(`${service}.scan`, {});
      if ('method' in summary) process.stderr.write(`${plainText(String(summary.method))}\n`);
      for (const warning of summary.warnings) process.stderr.write(`tend: ${plainText(warning)}\n`);
      output.print(summary.proposals.map(proposalRowOf), () => scanLines(summary));
    });
};
