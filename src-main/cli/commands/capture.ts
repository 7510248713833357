import { AppError, messageOf } from '../../../src-shared/errors';
import type { ItemKind, Priority } from '../../../src-shared/records';
import type { Due } from '../../../src-shared/time/day';
import { localeOf, oneOf } from '../arguments';
import type { CommandGroup } from '../group';
import { dueText, itemLines } from '../records';

interface Parsed {
  kind: ItemKind;
  title: string;
  due: Due | null;
  priority: Priority | null;
  repeats: boolean;
  /** Why `tend add` would refuse the line. */
  problem: string | null;
}

/** Needs only a clock, so it opens neither the store nor the socket. */
async function loadParser(env: NodeJS.ProcessEnv): Promise<(text: string) => Parsed> {
  const [{ readCapture }, fields, { systemClock }] = await Promise.all([
    import('../../../src-shared/capture'),
    import('../../../src-shared/contract/fields'),
    import('../../core/clock'),
  ]);
  const clock = systemClock(env);
  const line = fields.title();
  const blank = { kind: 'todo', due: null, priority: null, repeats: false } as const;
  return (text) => {
    const { data, error } = line.safeParse(text);
    if (error) return { ...blank, title: text.trim(), problem: `The text ${error.issues[0]?.message}.` };
    try {
      const reading = readCapture(data, { now: clock(), locale: localeOf(env) });
      const { kind, title, due, priority, repeat, problem } = reading;
      return { kind, title, due, priority, repeats: repeat !== null, problem };
    } catch (failure) {
      return { ...blank, title: data, problem: messageOf(failure) };
    }
  };
}

/** Only a line feed ends a line. `readline` also splits at other characters, which would add lines of output. */
async function* inputLines(): AsyncGenerator<string> {
  let pending = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    yield* lines;
  }
  if (pending !== '') yield pending;
}

function parsedLine({ kind, title, due, priority, repeats, problem }: Parsed): string {
  const parts = [`${kind}: ${title}`, due && `due ${dueText(due)}`, priority, repeats && 'repeats'];
  return problem ? `problem: ${problem}` : parts.filter(Boolean).join(' · ');
}

export const captureCommands: CommandGroup = (program, { door, output, env }) => {
  program
    .command('add <text...>')
    .description('add a todo or reminder, in plain words')
    .option('--as <kind>', 'todo or reminder, whatever the words suggest', oneOf(['todo', 'reminder']))
    .action(async (words: string[], { as: kind }: { as?: ItemKind }) => {
      const added = await door.call('capture.add', { text: words.join(' '), locale: localeOf(env), kind });
      // It is saved by now, so a failure to read it back must not look like a failure to add it.
      const detail = await door.call('items.get', { id: added.id }).catch(() => null);
      const item = detail?.item;
      const advice =
        item?.kind === 'reminder'
          ? await door
              .call('sweep.advise', { title: item.title, dueAt: item.dueAt, except: item.id })
              .catch(() => null)
          : null;
      output.print({ ...added, ...(advice && { advice }) }, () => [
        `${added.existing ? 'Already tracked by' : 'Added'} ${item ? itemLines([item]).join() : added.id}`,
        ...(advice ? [advice] : []),
      ]);
    });

  program
    .command('parse [text...]')
    .description('show how a line would be read; without text, each line of standard input')
    .action(async (words: string[]) => {
      const parse = await loadParser(env);
      const print = (parsed: Parsed) => output.print(parsed, () => [parsedLine(parsed)]);
      if (words.length === 0) {
        for await (const line of inputLines()) print(parse(line));
        return;
      }
      const parsed = parse(words.join(' '));
      if (parsed.problem) throw new AppError('bad-input', parsed.problem);
      print(parsed);
    });
};
