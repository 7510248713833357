import { createInterface } from 'node:readline';
import type { CalendarStatus } from '../../../../src-shared/records/calendar';
import { AppError } from '../../../../src-shared/errors';
import { dayOf } from '../../../../src-shared/time/day';
import { calendarWarnings, meetingDayLines } from '../../../../src-shared/rules/views/meetings';
import { when } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';
import { columns } from '../support/output';

function calendarLines(calendars: CalendarStatus[]): string[] {
  if (calendars.length === 0) return ['There is no calendar. Add one with: tend calendar add'];
  const rows = calendars.map(({ id, name, path, readAt }) => [
    id,
    name,
    path ?? 'subscribed',
    `read ${readAt}`,
  ]);
  return [...columns(rows), ...calendars.flatMap(calendarWarnings)];
}

/** An address that is given this way stays out of the shell's history. */
async function askForAddress({ stdin, stderr }: NodeJS.Process): Promise<string> {
  if (stdin.isTTY) stderr.write('Paste the calendar’s address: ');
  const lines = createInterface({ input: stdin });
  try {
    for await (const line of lines) return line;
    return '';
  } finally {
    lines.close();
  }
}

export const calendarCommands: CommandGroup = (program, cli) => {
  const { connection, output, caller } = cli;
  const print = (calendars: CalendarStatus[]) => output.print(calendars, () => calendarLines(calendars));

  program
    .command('meetings [day...]')
    .description('show a day’s meetings and the free time left')
    .action(async (words: string[]) => {
      const day = words.length > 0 ? dayOf((await when(cli, words.join(' '))).due) : undefined;
      const found = await connection.call('calendar.day', { day });
      output.print(found, () => meetingDayLines(found));
    });

  const calendar = program.command('calendar').description('list, add, refresh or remove calendars');
  calendar
    .command('list', { isDefault: true })
    .description('list the calendars')
    .action(async () => print(await connection.call('calendar.list', {})));
  calendar
    .command('add [file-or-address]')
    .description('add an ICS file or address; without either, read the address from standard input')
    .option('--name <name>', 'what to call it')
    .action(async (given: string | undefined, { name }: { name?: string }) => {
      // An error quotes a path, so whatever looks like an address is taken for one, even without its scheme.
      const isFile = given !== undefined && !/:\/\/|^\w[\w-]*(?:\.[\w-]+){2,}\//.test(given);
      const added = isFile
        ? await connection.call('calendar.addFile', { path: caller.resolve(given), name })
        : await connection.call('calendar.subscribe', {
            address: given ?? (await askForAddress(caller.ownProcess())),
            name,
          });
      output.print(added, () => [`Added “${added.name}” as ${added.id}.`, ...calendarWarnings(added)]);
    });
  calendar
    .command('refresh')
    .description('read the calendars again')
    .action(async () => {
      const calendars = await connection.call('calendar.refresh', {});
      print(calendars);
      if (calendars.some(({ problem }) => problem))
        throw new AppError('unavailable', 'Not every calendar could be read.');
    });
  calendar
    .command('remove <id>')
    .description('forget a calendar and its address')
    .action(async (id: string) => {
      const removed = await connection.call('calendar.remove', { id });
      output.print(removed, () => [`Removed “${removed.name}”.`]);
    });
};
