import type { RefreshSummary, ScanSummary } from '../../../../src-shared/contract/sources';
import { AppError } from '../../../../src-shared/errors';
import { SOURCE_NAMES, type SourceName } from '../../../../src-shared/sources';
import { oneOf } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';
import { columns, type Output } from '../support/output';
import { proposalLines, proposalRowOf, rowOf } from '../support/records';

export function scanLines({ proposals, skipped }: ScanSummary): string[] {
  const found =
    proposals.length > 0
      ? [...proposalLines(proposals), '', 'Nothing is added until you run: tend approve ID…']
      : ['Nothing new.'];
  return [
    ...found,
    ...(skipped.length > 0
      ? [
          '',
          'Skipped:',
          ...skipped.map(({ id, title, why }) => `  ${id}  ${title} · ${why}`),
          '',
          'To add one anyway, run: tend scan SERVICE --add ID',
        ]
      : []),
  ];
}

export function warnOfScan(output: Output, summary: ScanSummary): void {
  if (summary.method) output.remark(summary.method);
  for (const warning of summary.warnings) output.remark(`tend: ${warning}`);
}

export function printRefresh(
  output: Output,
  { changed, requests = [], failed, fetched }: RefreshSummary,
  json: object,
): void {
  output.print(json, () => [
    ...columns(changed.map(({ id, title, from, to }) => [id, `${title} · ${from ? `${from} → ` : ''}${to}`])),
    ...columns(requests.map(({ id, title, what }) => [id, `${title} · ${what}`])),
    ...columns(failed.map(({ id, error }) => [id, `not refreshed · ${error}`])),
    ...(changed.length + requests.length + failed.length === 0 ? ['Nothing has changed.'] : []),
  ]);
  if (fetched === 0 && failed[0])
    throw new AppError('unavailable', `Nothing could be fetched. ${failed[0].error}`);
}

export const serviceCommands: CommandGroup = (program, { connection, output }) => {
  program
    .command('refresh [id...]')
    .description('bring linked todos in line with GitHub and their Slack threads')
    .action(async (ids: string[]) => {
      const summary = await connection.call('sources.refresh', ids.length > 0 ? { ids } : {});
      const { changed, requests, failed } = summary;
      printRefresh(output, summary, { changed, failed, ...(requests?.length && { requests }) });
    });

  program
    .command('scan')
    .description('propose todos or reminders for what is waiting for you there')
    .argument('<service>', SOURCE_NAMES.join(' or '), oneOf(SOURCE_NAMES))
    .option('-y, --yes', 'consent to the first read, where the service asks for that')
    .option('--add <id>', 'add something that the scan skipped, by the id that it printed')
    .action(async (source: SourceName, { yes, add }: { yes?: boolean; add?: string }) => {
      if (yes) await connection.call('sources.consent', { source });
      if (add !== undefined) {
        const added = await connection.call('sources.addSkipped', { source, id: add });
        return output.print(added.map(rowOf), () => added.map(({ id, title }) => `Added ${id} ${title}`));
      }
      const summary = await connection.call('sources.scan', { source });
      warnOfScan(output, summary);
      output.print(summary.proposals.map(proposalRowOf), () => scanLines(summary));
    });
};
