import type { ScanSummary } from '../../../src-shared/contract/github';
import { AppError } from '../../../src-shared/errors';
import { oneOf } from '../arguments';
import type { CommandGroup } from '../group';
import { columns, plainText } from '../output';
import { proposalLines, proposalRowOf } from '../records';

function scanLines({ proposals, skipped }: ScanSummary): string[] {
  const found =
    proposals.length > 0
      ? [...proposalLines(proposals), '', 'Nothing is added until you run: tend approve ID…']
      : ['Nothing new.'];
  return [...skipped.map(({ title, why }) => `Skipped ${title} · ${why}`), ...found];
}

export const serviceCommands: CommandGroup = (program, { door, output }) => {
  program
    .command('refresh [id...]')
    .description('bring linked todos in line with GitHub')
    .action(async (ids: string[]) => {
      const { changed, failed, fetched } = await door.call('github.refresh', ids.length > 0 ? { ids } : {});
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
    .argument('<service>', 'github', oneOf(['github']))
    .option('-y, --yes', 'consent to the first read of Slack')
    .action(async () => {
      const summary = await door.call('github.scan', {});
      for (const warning of summary.warnings) process.stderr.write(`tend: ${plainText(warning)}\n`);
      output.print(summary.proposals.map(proposalRowOf), () => scanLines(summary));
    });
};
