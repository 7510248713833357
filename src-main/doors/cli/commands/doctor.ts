import type { Examination } from '../../../../src-shared/rules/doctor/report';
import type { Cli, CommandGroup } from '../support/command-group';

/** A store that cannot be opened is a finding. A failure of the running app is an error, as for any command. */
async function examine({ connection, env }: Cli): Promise<Examination> {
  try {
    return await connection.call('doctor.examine', {});
  } catch (error) {
    const { connectToApp } = await import('../../socket/connect');
    if ((await connectToApp(connection.home))?.destroy()) throw error;
    const { examineWithoutStore } = await import('../../../assist/doctor/examine');
    const { systemClock } = await import('../../../kernel/core/clock');
    return examineWithoutStore(connection.home, systemClock(env)().instant, error);
  }
}

export const doctorCommands: CommandGroup = (program, cli) => {
  program
    .command('doctor')
    .description('check the desktop, the connections and your data, and print a report that is safe to share')
    .option('--details', 'add each failure’s own words, which may name accounts, files and items')
    .option('--notify', 'show a test notification first')
    .action(async ({ details, notify }: { details?: true; notify?: true }) => {
      const { reportLines, reportOf } = await import('../../../../src-shared/rules/doctor/report');
      if (notify) await cli.connection.call('doctor.notify', {});
      const examination = await examine(cli);
      const report = reportOf(examination);
      const detailOf = (id: keyof Examination['checks']) => examination.checks[id].detail ?? null;
      const checks = report.checks.map((check) =>
        details ? { ...check, detail: detailOf(check.id) } : check,
      );
      cli.output.print({ ...report, checks }, () => reportLines(report, details && detailOf));
      if (!report.ok) cli.output.exitCode = 1;
    });
};
