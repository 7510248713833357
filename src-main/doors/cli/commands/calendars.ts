import { createInterface } from 'node:readline';
import type { CalendarStatus } from '../../../../src-shared/records/calendar';
import { AppError } from '../../../../src-shared/errors';
import { ago } from '../../../../src-shared/time/ago';
import { addDays, dayOf, daysBetween, type Day } from '../../../../src-shared/time/day';
import type { Moment } from '../../../../src-shared/time/moment';
import { calendarWarnings, meetingDayLines } from '../../../../src-shared/rules/views/meetings';
import { localeOf, when } from '../support/arguments';
import type { Cli, CommandGroup } from '../support/command-group';
import { columns } from '../support/output';

/** A calendar's copy is no longer than this. */
const MOST_DAYS = 43;

/** Every day of a phrase such as “next week”, or none if it names a single day. */
async function daysIn({ env }: Cli, phrase: string, now: Moment): Promise<Day[]> {
  const { readWholePhrase } = await import('../../../../src-shared/language/quick-add/read-line');
  const date = readWholePhrase(phrase, { now, locale: localeOf(env) })?.when.date;
  const { from, to } = date?.range ?? { from: date?.day, to: date?.lastDay };
  if (!from || !to) return [];
  const length = daysBetween(from, to) + 1;
  if (length > MOST_DAYS) throw new AppError('bad-input', 'Tend keeps only six weeks of each calendar.');
  return Array.from({ length }, (_, at) => addDays(from, at));
}

function calendarLines(calendars: CalendarStatus[], now: Moment): string[] {
  if (calendars.length === 0) return ['There is no calendar. Add one with: tend calendar add'];
  const rows = calendars.map(({ id, name, path, readAt }) => [
    id,
    name,
    path ?? 'subscribed',
    `read ${ago(readAt, now)}`,
  ]);
  return [...columns(rows), ...calendars.flatMap((calendar) => calendarWarnings(calendar, now))];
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
  const clock = () => connection.call('clock.now', {});
  async function print(calendars: CalendarStatus[]) {
    const now = await clock();
    output.print(calendars, () => calendarLines(calendars, now));
  }

  program
    .command('meetings [day...]')
    .description('show the meetings and the free time of a day, or of “next week”')
    .action(async (words: string[]) => {
      const [phrase, now] = [words.join(' '), await clock()];
      const meetingsOn = (day?: Day) => connection.call('calendar.day', { day });
      const found = await meetingsOn(phrase ? dayOf((await when(cli, phrase)).due) : undefined);
      const days = await Promise.all((phrase ? await daysIn(cli, phrase, now) : []).map(meetingsOn));
      if (days.length > 1) output.print({ ...found, days }, () => meetingDayLines(days, now));
      else output.print(found, () => meetingDayLines([found], now));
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
      const warnings = calendarWarnings(added, await clock());
      output.print(added, () => [`Added “${added.name}” as ${added.id}.`, ...warnings]);
    });
  calendar
    .command('refresh')
    .description('read the calendars again')
    .action(async () => {
      const calendars = await connection.call('calendar.refresh', {});
      await print(calendars);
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
