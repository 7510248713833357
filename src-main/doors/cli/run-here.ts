import { setDateLocale } from '../../../src-shared/time/date-words';
import { runCommandLine } from './program';
import { localeOf } from './support/arguments';
import { Connection } from './support/connection';
import { pathFrom } from './support/dash';
import { guard, readInput, terminals, write } from './support/standard-streams';

/** Runs a command line in the caller's own process, and gives its exit code. */
export function runHere(args: string[]): Promise<number> {
  const { env } = process;
  setDateLocale(localeOf(env));
  guard('stdout');
  guard('stderr');
  const resolve = (path: string) => pathFrom('.', path);
  const caller = { env, terminals: terminals(), write, readInput, resolve, ownProcess: () => process };
  return runCommandLine(args, caller, new Connection(env));
}
