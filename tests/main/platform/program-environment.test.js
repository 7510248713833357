import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Git } from '../../../src-main/platform/git';
import { launch } from '../../../src-main/assist/work/launch';
import { openTestApp, scratchFolder } from '../../support/app';
import { commandLine } from '../../support/cli.js';

const SECRETS = {
  TEND_MAIL_PASSWORD: 'hush',
  TEND_MAIL_URL: 'imaps://hush@127.0.0.1',
  TEND_MODEL_TOKEN: 'hush',
  TEND_NOT_INVENTED_YET: 'hush',
};

/** Puts a program of this name first on the PATH. It writes down its environment and fails. */
function recorder(name) {
  const folder = scratchFolder();
  const file = join(folder, name);
  writeFileSync(file, '#!/bin/sh\nenv > "$0.new" && mv "$0.new" "$0.env"\nexit 1\n', { mode: 0o755 });
  async function expectNoSecrets() {
    await expect.poll(() => existsSync(`${file}.env`), { timeout: 15_000 }).toBe(true);
    const seen = readFileSync(`${file}.env`, 'utf8');
    expect(seen).toContain('EDITOR=ed');
    expect(seen).not.toContain('hush');
    return seen;
  }
  return {
    folder,
    expectNoSecrets,
    env: { ...SECRETS, EDITOR: 'ed', PATH: `${folder}:${process.env.PATH}` },
  };
}

test('a launcher gets no secret, and can find the data folder from its worktree', async () => {
  const { folder, env, expectNoSecrets } = recorder('editor');
  await launch(['editor'], { worktree: folder, brief: 'brief.md' }, { ...env, TEND_HOME: 'data' });
  expect(await expectNoSecrets()).toContain(`TEND_HOME=${resolve('data')}\n`);
});

test('a git hook gets no secret', async () => {
  const { folder, env, expectNoSecrets } = recorder('pre-commit');
  execFileSync('git', ['init', '-q', folder]);
  const settings = [`core.hooksPath=${folder}`, 'user.name=Me', 'user.email=me@example.com'];
  await new Git(folder, env).ask(
    ...settings.flatMap((each) => ['-c', each]),
    'commit',
    '--allow-empty',
    '-mx',
  );
  await expectNoSecrets();
});

test('gh gets no secret', async () => {
  const { env, expectNoSecrets } = recorder('gh');
  const app = await openTestApp({ env });
  await expect(app.call('github.connect', { host: '127.0.0.1' })).rejects.toThrow('not signed in');
  await expectNoSecrets();
});

test.runIf(process.platform === 'linux')('the browser gets no secret', async () => {
  const { env, expectNoSecrets } = recorder('xdg-open');
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'Read', links: ['http://127.0.0.1/page'] });
  await commandLine(app.home, { env })('open', id);
  await expectNoSecrets();
});
