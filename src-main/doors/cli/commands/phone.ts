import { AppError } from '../../../../src-shared/errors';
import type { Domain } from '../../../../src-shared/records';
import type { PhoneStatus } from '../../../../src-shared/records/phone';
import type { PhoneChoice } from '../../../../src-shared/rules/views/phone';
import { collect, type Cli, type CommandGroup } from '../support/command-group';
import { askSecretFor, withoutKeychain } from '../support/secrets';

const loadWords = async () => ({
  ...(await import('../../../../src-shared/rules/views/sync')),
  ...(await import('../../../../src-shared/rules/views/phone')),
});

interface ConnectOptions {
  yes?: boolean;
  user?: string;
  area?: Domain[];
  list?: string[];
  tasks?: string;
  alarms?: string;
}

async function printStatus({ connection, output }: Cli, status: PhoneStatus): Promise<void> {
  const { datedProblem, destinationLines, lastSynced } = await loadWords();
  const now = await connection.call('clock.now', {});
  const { account, carriedBy } = status;
  const problem = datedProblem(status, now, 'Sync with the phone');
  output.print(status, () =>
    account === null
      ? [
          `${carriedBy ? `${carriedBy} carries the phone` : 'No phone is connected'}. See: tend phone connect --help`,
        ]
      : [
          `Account: ${account.user} at ${account.url}`,
          ...destinationLines(status).map((line) => `  ${line}`),
          carriedBy
            ? `${carriedBy} carries the phone. To have this computer do it: tend phone take-over`
            : `${lastSynced(status, now)}.`,
          ...(problem ? [problem] : []),
        ],
  );
}

/** An option replaces its part of the present choice. A first connection for alarms sends no tasks unless asked. */
function choiceAfter(present: PhoneChoice, isFirst: boolean, options: ConnectOptions): PhoneChoice {
  const { area, list, tasks, alarms } = options;
  return {
    areas: area ?? present.areas,
    tasks: tasks ?? (isFirst && alarms ? null : present.tasks),
    lists: list?.map((each) => ({ list: each })) ?? present.lists,
    alarms: alarms ?? present.alarms,
  };
}

/** The variable's password is for the variable's server, and goes to no other. */
async function passwordFor(env: Cli['env'], address: string | undefined): Promise<string | undefined> {
  const { parseServerAddress } = await import('../../../connections/phone/caldav/addresses');
  const [named, wanted] = [env.TEND_CALDAV_URL, address].map((each) => each && parseServerAddress(each).url);
  return named && wanted && named !== wanted ? undefined : env.TEND_CALDAV_PASSWORD || undefined;
}

async function connect(
  { connection, output, caller }: Cli,
  given: string | undefined,
  options: ConnectOptions,
) {
  const { env } = caller.ownProcess();
  const { choiceOf, countsSentence, previewParts, WHAT_LEAVES } = await loadWords();
  const status = await connection.call('phone.status', {});
  // The running app may not have the variables, so they are handed on.
  const url = given ?? (env.TEND_CALDAV_URL || undefined);
  const standIn = await passwordFor(env, url);
  const password =
    standIn ??
    (url && (await askSecretFor(caller, 'The phone', 'password', 'TEND_CALDAV_PASSWORD', 'App password: ')));
  const signIn = { url, user: options.user, password };
  const among = status.account ? await connection.call('phone.collections', signIn) : [];
  const input = { ...signIn, ...choiceAfter(choiceOf(status, among), status.account === null, options) };
  if (!options.yes) {
    const preview = await connection.call('phone.preview', input);
    output.print(preview, () => [
      `Account: ${preview.user} at ${preview.url}`,
      ...previewParts(preview).flatMap(({ sentence, titles }) => [
        sentence,
        ...titles.map((each) => `  ${each}`),
      ]),
      WHAT_LEAVES,
    ]);
    throw new AppError('needs-answer', 'Nothing has changed. Add --yes to connect.');
  }
  const keeping = standIn ? 'environment' : password ? 'keychain' : status.account?.keeping;
  const outcome = await connection
    .call('phone.connect', { ...input, keeping })
    .catch(withoutKeychain('TEND_CALDAV_PASSWORD'));
  output.print(outcome, () => [`Connected. ${countsSentence(outcome)}`]);
  if (outcome.problem) throw new AppError('failed', outcome.problem);
}

async function runRound(
  { connection, output, env }: Cli,
  command: 'phone.run' | 'phone.takeOver' | 'phone.upload',
) {
  const { account } = await connection.call('phone.status', {});
  const counts = await connection.call(command, { password: await passwordFor(env, account?.url) });
  const { countsSentence } = await loadWords();
  output.print(counts, () => [countsSentence(counts)]);
}

async function stop(cli: Cli): Promise<void> {
  const { account } = await cli.connection.call('phone.status', {});
  const status = await cli.connection.call('phone.stop', {
    password: await passwordFor(cli.env, account?.url),
  });
  if (account)
    cli.output.print(status, () => [
      'Stopped syncing with the phone. Your items stay in Tend, and the tasks stay on the account, where they may still ring.',
    ]);
  else await printStatus(cli, status);
  if (status.problem) throw new AppError('failed', status.problem);
}

export const phoneCommands: CommandGroup = (program, cli) => {
  const { connection } = cli;
  const phone = program.command('phone').description('keep items on your phone, through a CalDAV account');
  phone
    .command('status', { isDefault: true })
    .description('show the account, what goes there and any problem')
    .action(async () => printStatus(cli, await connection.call('phone.status', {})));
  phone
    .command('connect [url]')
    .description('use this CalDAV account, or the one in TEND_CALDAV_URL; also changes what goes there')
    .option('--user <name>', 'the user name, if the address has none')
    .option('--area <area>', 'send only work or life; give it twice for both', collect)
    .option('--list <list>', 'send this list too; give it once for each', collect)
    .option('--tasks <name>', 'the task list for todos and reminders, in place of “Tend”')
    .option('--alarms <calendar>', 'write timed items to this calendar, as events that ring')
    .option('-y, --yes', 'connect, instead of only showing what would leave this computer')
    .action((url: string | undefined, options: ConnectOptions) => connect(cli, url, options));
  phone
    .command('sync')
    .description('send and receive changes now')
    .action(() => runRound(cli, 'phone.run'));
  phone
    .command('upload')
    .description('send again what has gone missing from the server')
    .action(() => runRound(cli, 'phone.upload'));
  phone
    .command('take-over')
    .description('have this computer carry the phone, in place of another')
    .action(() => runRound(cli, 'phone.takeOver'));
  phone
    .command('stop')
    .description('remove Tend’s alarm events and forget the password; your items and the server’s tasks stay')
    .action(() => stop(cli));
};
