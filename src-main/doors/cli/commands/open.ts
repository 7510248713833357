import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { AppError } from '../../../../src-shared/errors';
import { programEnvironment } from '../../../platform/program-environment';
import type { CommandGroup } from '../support/command-group';

/** An opener that has not failed by then has become the browser, and may run for hours. */
const FAILS_WITHIN_MS = 1000;
const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

async function openInBrowser(url: string, { env, platform }: NodeJS.Process) {
  const [program, ...args] = OPENERS[platform] ?? ['xdg-open'];
  const opener = spawn(program, [...args, url], {
    env: programEnvironment(env),
    stdio: 'ignore',
    detached: true,
  });
  const failed = await Promise.race([
    once(opener, 'exit').then(
      ([code]) => code !== 0,
      () => true,
    ),
    pause(FAILS_WITHIN_MS, false, { ref: false }),
  ]);
  opener.unref();
  if (failed) throw new AppError('unavailable', `${program} could not open ${url}`);
}

export const openCommands: CommandGroup = (program, { connection, output, caller }) => {
  program
    .command('open <id>')
    .description('open an item’s link in the browser')
    .option('--print', 'only print the link')
    .action(async (id: string, { print }: { print?: boolean }) => {
      const { item } = await connection.call('items.get', { id });
      const url = item.link;
      if (!url || !/^https?:\/\//i.test(url)) throw new AppError('conflict', `${item.id} has no web link.`);
      if (!print) await openInBrowser(url, caller.ownProcess());
      output.print({ id: item.id, url }, () => [url]);
    });
};
