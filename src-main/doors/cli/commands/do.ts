import type { CheckedFact } from '../../../../src-shared/contract/capture';
import { localeOf } from '../support/arguments';
import { closeQuestionsAbout } from '../support/closes';
import type { CommandGroup } from '../support/command-group';
import { itemLines, proposalRowOf, rowOf } from '../support/records';
import { printSweep } from './approvals';
import { printCaptured } from './capture';
import { printFolder } from './folder';
import { printRefresh, scanLines, warnOfScan } from './services';
import { readPages } from '../support/read-pages';

const FACT_EXIT_CODES: Partial<Record<CheckedFact['outcome'], number>> = { unchecked: 1, untracked: 2 };

export const doCommands: CommandGroup = (program, cli) => {
  const { connection, output, env } = cli;
  program
    .command('do <text...>')
    .description('do what quick-add would: “update”, “what’s due soon?”, “api#12 has been merged”')
    .option('-y, --yes', 'confirm a removal, or consent to the first read of Slack')
    .action(async (words: string[], { yes }: { yes?: boolean }) => {
      const line = { text: words.join(' '), locale: localeOf(env), confirmed: yes };
      const done = await connection.call('capture.do', line);
      switch (done.did) {
        case 'view': {
          const { view } = done;
          const { rows } = await readPages((slice) =>
            view === 'today'
              ? connection.call('today.list', slice)
              : connection.call('todos.list', { show: view === 'todos' ? 'open' : view, ...slice }),
          );
          return output.print({ ...done, rows: rows.map(rowOf) }, () => itemLines(rows), 'Nothing.');
        }
        case 'refresh':
          return printRefresh(output, done, done);
        case 'sweep':
          return printSweep(cli, done);
        case 'scan':
          warnOfScan(output, done);
          return output.print({ ...done, proposals: done.proposals.map(proposalRowOf) }, () =>
            scanLines(done),
          );
        case 'folder':
          return printFolder(output, done);
        case 'fact': {
          output.exitCode = FACT_EXIT_CODES[done.outcome] ?? 0;
          const asked = await closeQuestionsAbout(
            connection,
            done.ids.map((id) => ({ id })),
          );
          return output.print({ ...done, ...asked.field }, () => [done.message, ...asked.lines]);
        }
        case 'add':
          return printCaptured(cli, { ...done, did: undefined }, done);
        default:
          return printCaptured(cli, { ...done, did: done.did });
      }
    });
};
