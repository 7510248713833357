import { pathFrom } from './support/dash';
import { z } from 'zod';
import { version } from '../../../package.json';
import { contract } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { App } from '../../app';
import { withCallersLocale } from '../../platform/callers-locale';
import { pacer } from '../../platform/pace';
import { catchUp } from '../socket/routes';
import { runCommandLine } from './program';
import type { CommandLine, Message, Need } from './support/protocol';
import { localeOf } from './support/arguments';
import { CallerNeeded, type Caller } from './support/caller';
import { Connection, type Host } from './support/connection';

const width = z.number().nullable();
const commandLine = z.object({
  version: z.literal(version),
  args: z.array(z.string()),
  folder: z.string(),
  env: z.record(z.string(), z.string()),
  terminals: z.object({ stdout: width, stderr: width }),
  input: z.string().optional(),
}) satisfies z.ZodType<CommandLine>;

/** Runs a command line that a client has handed over. Nothing of it outlasts this call. */
export async function runInApp(app: App, body: unknown, send: (message: Message) => void): Promise<void> {
  const { data: line } = commandLine.safeParse(body);
  // A client of another version has other commands, so it runs them itself and calls the app for each step.
  if (!line) return send({ needs: 'process' });

  let hasActed = false;
  /** The command will start again from the beginning, so it must not have changed or printed anything. */
  function need(what: Need): never {
    if (hasActed) throw new AppError('failed', `This command asked for the caller’s ${what} too late.`);
    throw new CallerNeeded(what);
  }
  const caller: Caller = {
    env: line.env,
    terminals: line.terminals,
    write(stream, text) {
      hasActed = true;
      send({ stream, text });
    },
    readInput: () => Promise.resolve(line.input ?? need('input')),
    resolve: (path) => pathFrom(line.folder, path),
    ownProcess: () => need('process'),
  };

  const pace = pacer();
  let previous: string | undefined;
  const host: Host = {
    home: app.home,
    async call(name, input, actor) {
      if (!previous || name.startsWith('folder.')) await catchUp(app, name);
      // A long list is read in parts, and the windows get their turn between them.
      if (name === previous) await pace();
      previous = name;
      hasActed ||= contract[name].kind !== 'read';
      return app.call(name, input, actor);
    },
  };

  try {
    const run = () => runCommandLine(line.args, caller, new Connection(line.env, undefined, host));
    send({ exitCode: await withCallersLocale(localeOf(line.env), run) });
  } catch (error) {
    if (!(error instanceof CallerNeeded)) throw error;
    send({ needs: error.need });
  }
}
