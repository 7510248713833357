import type { SyncStatus } from '../../../../src-shared/records/sync';
import { AppError } from '../../../../src-shared/errors';
import { plural } from '../../../../src-shared/text';
import type { Cli, CommandGroup } from '../support/command-group';
import { columns } from '../support/output';
import { askSecretFor, withoutKeychain } from '../support/secrets';

const loadWords = () => import('../../../../src-shared/rules/views/sync');

async function printStatus({ connection, output }: Cli, status: SyncStatus): Promise<void> {
  const { datedProblem, lastHeard, lastSynced } = await loadWords();
  const now = await connection.call('clock.now', {});
  const problem = datedProblem(status, now);
  output.print(status, () =>
    status.place === null
      ? ['Sync is off. Turn it on with: tend sync connect PLACE']
      : [
          `Place: ${status.place}`,
          `${lastSynced(status, now)}.`,
          ...columns(status.computers.map((computer) => [`  ${computer.name}`, lastHeard(computer, now)])),
          ...(problem ? [problem] : []),
        ],
  );
}

async function connect({ connection, output, caller }: Cli, given: string, yes: boolean): Promise<void> {
  const { env } = caller.ownProcess();
  const askPassphrase = (question: string) =>
    askSecretFor(caller, 'Sync', 'passphrase', 'TEND_SYNC_PASSPHRASE', question);
  const { countsSentence, PASSPHRASE_WARNING, previewSentences } = await loadWords();
  const { readAddress } = await import('../../../connections/sync/place/address');
  // A relative path means one in this process's folder, not in the app's.
  const place = readAddress(given).address;
  const standIn = env.TEND_SYNC_PASSPHRASE;
  const passphrase = standIn || (await askPassphrase('Passphrase: '));
  if (!yes) {
    const preview = await connection.call('sync.preview', { place, passphrase });
    output.print(preview, () => [`Place: ${preview.place}`, ...previewSentences(preview)]);
    throw new AppError('needs-answer', 'Nothing has changed. Add --yes to connect.');
  }
  if (!standIn && (await connection.call('sync.preview', { place, passphrase })).isNew) {
    output.remark(PASSPHRASE_WARNING);
    if ((await askPassphrase('The same again: ')) !== passphrase)
      throw new AppError('bad-input', 'The two passphrases differ, so nothing has changed.');
  }
  const joined = await connection
    .call('sync.connect', { place, passphrase, keeping: standIn ? 'environment' : 'keychain' })
    .catch(withoutKeychain('TEND_SYNC_PASSPHRASE'));
  output.print(joined, () => [
    `Connected to ${joined.place}. ${countsSentence(joined)}`,
    ...(joined.isNew ? ['This is a new place: no other computer uses it yet.'] : []),
    ...(joined.renumbered > 0 ? [`${plural(joined.renumbered, 'item')} got another id.`] : []),
  ]);
  if (joined.problem) throw new AppError('failed', joined.problem);
}

export const syncCommands: CommandGroup = (program, cli) => {
  const { connection, output, env } = cli;
  const sync = program.command('sync').description('keep one list on several computers');
  sync
    .command('now', { isDefault: true })
    .description('send and receive changes now')
    .action(async () => {
      // The running app may not have the variable.
      const counts = await connection.call('sync.run', { passphrase: env.TEND_SYNC_PASSPHRASE || undefined });
      const { countsSentence } = await loadWords();
      output.print(counts, () => [countsSentence(counts)]);
    });
  sync
    .command('connect <place>')
    .description('sync through this folder or git address')
    .option('-y, --yes', 'connect, instead of only saying what would happen')
    .action((place: string, { yes }: { yes?: boolean }) => connect(cli, place, yes === true));
  sync
    .command('status')
    .description('show the place, the computers and any problem')
    .action(async () => printStatus(cli, await connection.call('sync.status', {})));
  sync
    .command('stop')
    .description('stop syncing this computer; its items and the place’s files stay')
    .action(async () => printStatus(cli, await connection.call('sync.stop', {})));
};
