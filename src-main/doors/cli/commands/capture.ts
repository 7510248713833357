import { existsSync } from 'node:fs';
import type { Captured } from '../../../../src-shared/contract/capture';
import { AppError, messageOf } from '../../../../src-shared/errors';
import { unreadNotice, unreadWaitNotice } from '../../../../src-shared/language/quick-add/unread-notice';
import type { Domain, ItemKind, Priority } from '../../../../src-shared/records';
import { shownListTitle } from '../../../../src-shared/records/list-names';
import { LIST_ACTION_WORDS } from '../../../../src-shared/records/lists';
import type { Wait } from '../../../../src-shared/records/wait-fields';
import type { Due } from '../../../../src-shared/time/day';
import { fieldInWords, fullDue } from '../../../../src-shared/time/date-words';
import type { Plan } from '../../../../src-shared/rules/plan';
import { describeWait } from '../../../../src-shared/rules/wait';
import { storeFile } from '../../../platform/environment';
import { localeOf, oneOf } from '../support/arguments';
import { closeQuestionsAbout } from '../support/closes';
import type { Cli, CommandGroup } from '../support/command-group';
import { textFrom } from '../support/dash';
import { itemLines } from '../support/records';
import { fullTodoId } from '../support/short-ids';
import { formatLines, printLists } from './lists';
import { detailLines } from './views';

interface Parsed {
  kind: ItemKind | 'list-item';
  list?: string;
  title: string;
  due: Due | null;
  /** Present when the line plans the item. */
  planned?: Plan;
  priority: Priority | null;
  repeats: boolean;
  /** Present when time words could not be read, so that the line gets no date. */
  unread?: string[];
  wait?: Wait;
  /** Present when a condition could not be read, so that the item does not wait. */
  unreadWait?: string;
  /** These three are present when the line's words file the item. `workstream` is an id. */
  labels?: string[];
  domain?: Domain;
  workstream?: string;
  /** Why `tend add` would refuse the line. */
  problem: string | null;
}

async function loadParser({ connection, env }: Cli): Promise<(text: string) => Parsed> {
  const [{ readFiledCapture }, fields, { systemClock }] = await Promise.all([
    import('../../../../src-shared/language/capture/filing'),
    import('../../../../src-shared/contract/fields'),
    import('../../../kernel/core/clock'),
  ]);
  // Reading a line must not create a data folder.
  const stored = existsSync(storeFile(connection.home));
  const lists = stored ? await connection.call('lists.all', {}) : [];
  const known = stored ? (await connection.call('labels.list', {})).map(({ name }) => name) : [];
  const workstreams = stored ? await connection.call('workstreams.list', {}) : [];
  const now = stored ? await connection.call('clock.now', {}) : systemClock(env)();
  const line = fields.title();
  const blank = { kind: 'todo', due: null, priority: null, repeats: false } as const;
  return (text) => {
    const { data, error } = line.safeParse(text);
    if (error) return { ...blank, title: text.trim(), problem: `The text ${error.issues[0]?.message}.` };
    try {
      const reading = readFiledCapture(data, {
        now,
        locale: localeOf(env),
        lists,
        labels: known,
        workstreams,
      });
      const { labels, domain, workstream } = reading;
      const { kind, title, due, planned, priority, repeat, problem, route, unread, wait, unreadWait } =
        reading;
      if (route) {
        const list = route.intent === 'add' && route.lists.length === 1 ? route.lists[0] : undefined;
        return { ...blank, kind: 'list-item', title: 'text' in route ? route.text : title, list, problem };
      }
      return {
        kind,
        title,
        due,
        ...(planned && { planned }),
        priority,
        repeats: repeat !== null,
        problem,
        ...(unread.length > 0 && { unread }),
        ...(wait && { wait }),
        ...(unreadWait && { unreadWait }),
        ...{ labels, domain, workstream },
      };
    } catch (failure) {
      return { ...blank, title: data, problem: messageOf(failure) };
    }
  };
}

/** Only a line feed ends a line. `readline` also splits at other characters, which would add lines of output. */
async function* inputLines({ stdin }: NodeJS.Process): AsyncGenerator<string> {
  let pending = '';
  for await (const chunk of stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    yield* lines;
  }
  if (pending !== '') yield pending;
}

function parsedLine({
  kind,
  title,
  due,
  planned,
  priority,
  repeats,
  problem,
  unread = [],
  wait,
  unreadWait,
  labels = [],
  domain,
  workstream,
}: Parsed): string {
  const parts = [
    `${kind}: ${title}`,
    planned && `planned ${fieldInWords('planned', planned)}`,
    due && `due ${fullDue(due)}`,
    priority,
    repeats && 'repeats',
    domain,
    workstream && `in ${workstream}`,
    ...labels.map((label) => `#${label}`),
    wait && describeWait(wait),
    unreadNotice(unread),
    unreadWaitNotice(unreadWait),
  ];
  return problem ? `problem: ${problem}` : parts.filter(Boolean).join(' · ');
}

function listLine({ id, title, list = '', did, guessed }: Captured): string {
  if (did) return `${LIST_ACTION_WORDS[did]} ${id} ${title}`;
  return `Added to ${shownListTitle(list)}: ${id} ${title}${guessed ? `\nNot there? “tend list move ${id} LIST”, or “tend undo”.` : ''}`;
}

/** `json` is what `--json` prints. */
export async function printCaptured(cli: Cli, added: Captured, json: object = added): Promise<void> {
  const { connection, output } = cli;
  if (added.kind === 'pull')
    return output.print(json, () => [
      `${added.existing ? 'Already among' : 'Added to'} the pull requests of ${added.id}: ${added.title}`,
    ]);
  if (added.did === 'show' && !added.list) {
    const shown = await connection.call('items.get', { id: added.id });
    return output.print(json, () => detailLines(shown));
  }
  if (added.did === 'show' && !output.json) return printLists(cli, added.list, 'open');
  if (added.list ?? added.did) {
    const format = added.list && !added.did ? await formatLines(cli, added.list) : [];
    const asked = await closeQuestionsAbout(connection, added.did === 'check' ? [added] : []);
    return output.print({ ...json, ...asked.field }, () =>
      [listLine(added), ...format].concat(added.advice ?? [], asked.lines),
    );
  }
  // It is saved by now, so a failure to read it back must not look like a failure to add it.
  const detail = await connection.call('items.get', { id: added.id }).catch(() => null);
  const item = detail?.item;
  const advice =
    item?.kind === 'reminder'
      ? await connection
          .call('sweep.advise', { title: item.description, dueAt: item.due, except: item.id })
          .catch(() => null)
      : added.advice;
  output.print({ ...json, ...(advice && { advice }) }, () => [
    `${added.existing ? 'Already tracked by' : 'Added'} ${item ? itemLines([item]).join() : added.id}`,
    ...[unreadNotice(added.unread ?? []), unreadWaitNotice(added.unreadWait), advice].filter(
      (note) => typeof note === 'string',
    ),
  ]);
}

interface AddOptions {
  as?: ItemKind;
  list?: string;
  in?: string;
  notes?: string;
  yes?: boolean;
}

export const captureCommands: CommandGroup = (program, cli) => {
  const { connection, output, env } = cli;
  program
    .command('add <text...>')
    .description('add a todo, reminder or list item, in plain words')
    .option('--as <kind>', 'todo or reminder, whatever the words suggest', oneOf(['todo', 'reminder']))
    .option('--list <name>', 'the list to add it to')
    .option('--in <id>', 'the workstream to add it to, at the end')
    .option('--notes <text>', 'its notes, in Markdown')
    .option('-y, --yes', 'confirm a line that removes something')
    .action(async (words: string[], { as: kind, list, in: workstream, notes, yes }: AddOptions) => {
      const text = await textFrom(cli.caller, words);
      const lands = {
        workstream: workstream === undefined ? undefined : await fullTodoId(connection, workstream),
      };
      const shared = { locale: localeOf(env), notes, lands };
      const texts = words.join() === '-' ? text.split(/\r?\n/).filter((line) => line.trim() !== '') : [];
      if (texts.length < 2) {
        const input = { ...shared, text, kind, list, confirmed: yes };
        return printCaptured(cli, await connection.call('capture.add', input));
      }
      if (kind ?? list)
        throw new AppError(
          'bad-input',
          `With ${kind ? '--as' : '--list'}, give one line at a time. Nothing was added.`,
        );
      for (const added of await connection.call('capture.addPasted', { ...shared, texts }))
        await printCaptured(cli, added);
    });

  program
    .command('parse [text...]')
    .description('show how a line would be read; without text, each line of standard input')
    .action(async (words: string[]) => {
      const parse = await loadParser(cli);
      const print = (parsed: Parsed) => output.print(parsed, () => [parsedLine(parsed)]);
      if (words.length === 0) {
        for await (const line of inputLines(cli.caller.ownProcess())) print(parse(line));
        return;
      }
      const parsed = parse(words.join(' '));
      if (parsed.problem) throw new AppError('bad-input', parsed.problem);
      print(parsed);
    });
};
