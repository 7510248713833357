import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { sandboxFlags } from '../../scripts/lib/project.js';
import { expect, needsLinux, test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';
import { connectAssistant } from '../support/mcp.js';
import { PLAIN_NETWORK, startCompanyNetwork } from '../support/network.js';
import { startPackaged, unpackPackage } from '../support/packaged.js';

const run = promisify(execFile);
/** For electron-builder's own parts. */
const fromBuilder = createRequire(createRequire(import.meta.url).resolve('app-builder-lib'));

needsLinux('tar.gz and the throwaway keyring');

let unpacked, app;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  unpacked = await unpackPackage();
});
test.afterAll(() => unpacked?.remove());
test.afterEach(() => app?.quit());

/** A user with a home folder of their own, and their `tend`. */
function userOf({ home, env: base }, extra) {
  const env = { ...base, HOME: home, XDG_CONFIG_HOME: join(home, 'config'), ...extra };
  const file = join(home, '.local', 'bin', 'tend');
  const command = async (...args) =>
    JSON.parse((await run(file, [...args, '--json'], { env, cwd: home })).stdout);
  return { env, file, command };
}

const openSection = (page, name) =>
  page.getByRole('navigation', { name: 'Sections of Settings' }).getByRole('button', { name }).click();

async function openSettings() {
  const page = await app.page('window');
  await page.getByRole('button', { name: 'Settings' }).click();
  await openSection(page, 'Tools');
  const group = page.getByRole('region', { name: 'Command line' });
  return { page, group, press: (name) => group.getByRole('button', { name }).click() };
}

async function askAssistant(page, name, input) {
  const { board } = JSON.parse(await page.getByText('mcpServers').textContent()).mcpServers;
  const { use, close } = await connectAssistant({ ...board, args: board.args.slice(0, -1) });
  return use(name, input).finally(close);
}

async function loginEntry(page, { XDG_CONFIG_HOME }) {
  await openSection(page, 'General');
  await page.getByRole('switch', { name: /at login/ }).click();
  await openSection(page, 'Tools');
  const folder = join(XDG_CONFIG_HOME, 'autostart');
  await expect.poll(() => existsSync(folder) && readdirSync(folder).length).toBe(1);
  return readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');
}

/** `tend show` starts an app that outlives it. Chromium's lock names its process. */
async function showFromCold({ command, env }, desktop) {
  const lock = join(env.TEND_HOME, 'electron', 'SingletonLock');
  expect(await command('show', 'window')).toEqual({ shown: 'window', started: true });
  const pid = Number(readlinkSync(lock).split('-').at(-1));
  try {
    await expect.poll(() => desktop.hasWindow('Tend')).toBe(true);
  } finally {
    process.kill(pid);
  }
  await expect.poll(() => readdirSync(dirname(lock))).not.toContain('SingletonLock');
}

test('the package holds only what it runs', () => {
  const resources = join(unpacked.folder, 'resources');
  const files = fromBuilder('@electron/asar').listPackage(join(resources, 'app.asar'));
  const matching = (pattern) => files.filter((file) => pattern.test(file)).sort();

  expect(readdirSync(resources).sort()).toEqual(['app.asar', 'app.asar.unpacked']);
  expect(matching(/^\/node_modules\/[^/]+$/)).toEqual([
    '/node_modules/better-sqlite3',
    '/node_modules/keytar',
  ]);
  expect(files).toEqual(expect.arrayContaining(['/dist/main/licenses.md', '/dist/renderer/licenses.md']));
  expect(matching(/\.node$/)).toHaveLength(2);
  expect(matching(/\.(map|tsx?|c|cc|h|gyp|svg)$/)).toEqual([]);
  expect(Number(/([\d.]+) MB over bare Electron/.exec(unpacked.report)[1])).toBeLessThan(15);
});

test('unpacked elsewhere, it imports, captures, keeps a token, and serves a shell and an assistant', async ({
  tend,
  desktop,
}) => {
  const github = await startGitHub({ token: `token-${crypto.randomUUID()}` });
  try {
    const user = userOf(tend, { TEND_GITHUB_API: github.api, TEND_SYNC_PASSPHRASE: 'walnut lantern river' });
    app = await startPackaged([join(unpacked.folder, 'tend-desktop'), ...sandboxFlags], user.env);
    const { page, group, press } = await openSettings();

    const path = join(tend.home, 'TODO.md');
    writeFileSync(
      path,
      '| ID | Description | Type | Status | Priority | Due | Done |\n|--|--|--|--|--|--|--|\n| TODO-8 | File taxes | General | | P1 | | |\n',
    );
    await group.waitFor();
    const input = await page.context().newCDPSession(page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await input.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
    await page.getByRole('button', { name: 'Import 1 todo' }).click();
    await expect(page.getByText('Imported 1 todo')).toBeVisible();
    await openSettings();

    await openSection(page, 'Connections');
    await page.getByRole('button', { name: 'Connect GitHub' }).click();
    await page.getByLabel('GitHub token').fill(github.token);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Connected to github.com as me')).toBeVisible();
    expect((await run('secret-tool', ['search', '--all', 'service', 'Tend'])).stdout).toContain(github.token);

    await openSection(page, 'Tools');
    mkdirSync(dirname(user.file), { recursive: true });
    writeFileSync(user.file, 'another program');
    await press('Install');
    await expect(group).toContainText('Tend did not write it');
    expect(readFileSync(user.file, 'utf8')).toBe('another program');
    rmSync(user.file);
    await press('Install');
    await expect(group).toContainText(`add ${dirname(user.file)} to your PATH`);

    expect(await loginEntry(page, user.env)).toMatch(/apps\/tend-desktop" ("--no-sandbox" )?"--at-login"/);
    await askAssistant(page, 'create_reminder', { title: 'Renew the domain' });
    await user.command('show', 'add');
    const field = (await app.page('add')).getByRole('textbox', { name: 'Quick add' });
    await field.fill('Renew passport today');
    await field.press('Enter');
    await expect(field).toHaveValue('');

    await app.quit();
    expect(JSON.stringify(await user.command('reminders'))).toContain('Renew the domain');
    // Automerge's WebAssembly has to load from the archive, here in the command line and later in a worker.
    expect(
      (await user.command('sync', 'connect', join(unpacked.folder, '..', 'place'), '--yes')).sent,
    ).toBeGreaterThan(0);
    await showFromCold(user, desktop);

    app = await startPackaged([user.file, 'app', '--show=today'], user.env);
    const today = await app.page('today');
    await expect(today.getByText('File taxes')).toBeVisible();
    await expect(today.getByText('Renew passport')).toBeVisible();
    // Only the token in the keychain can fetch this title.
    const { url } = github.pull('acme/api#4', { title: 'Retry uploads' });
    expect(JSON.stringify(await user.command('add', url))).toContain('Retry uploads');
    expect(await user.command('sync')).toMatchObject({ received: 0 });

    await user.command('show', 'window');
    await (await openSettings()).press('Remove');
    await expect.poll(() => existsSync(user.file)).toBe(false);
  } finally {
    await github.close();
  }
});

test('NODE_EXTRA_CA_CERTS works in the app and its command line, although a fuse deletes it', async ({
  tend,
}) => {
  const [network, github] = await Promise.all([startCompanyNetwork(tend.home), startGitHub()]);
  try {
    const user = userOf(tend, {
      ...PLAIN_NETWORK,
      HTTPS_PROXY: network.proxyHost,
      NODE_EXTRA_CA_CERTS: network.authority,
      TEND_GITHUB_API: await network.publish('github.corp.test', github.api),
    });
    app = await startPackaged([join(unpacked.folder, 'tend-desktop'), ...sandboxFlags], user.env);
    const { page, group, press } = await openSettings();
    await openSection(page, 'Connections');
    await page.getByRole('button', { name: 'Connect GitHub' }).click();
    await page.getByLabel('GitHub token').fill(github.token);
    await page.keyboard.press('Enter');
    await expect(page.getByText(/Connected to .* as me/)).toBeVisible();
    await openSection(page, 'Tools');
    await press('Install');
    await expect(group).toContainText('Installed as');
    await app.quit();

    github.pull('acme/api#4', { title: 'Retry uploads' });
    const link = 'https://github.corp.test/acme/api/pull/4';
    expect(JSON.stringify(await user.command('add', link))).toContain('Retry uploads');
  } finally {
    network.close();
    await github.close();
  }
});

test('under an AppImage’s launcher, whatever outlives the mount names the file', async ({
  tend,
  desktop,
}) => {
  // electron-builder's own AppRun, behind a script that does what the AppImage runtime does: it shows the
  // folder at a new place for each run. With `unshare` failing, AppRun adds --no-sandbox, as on Ubuntu 24.04.
  const { generateAppRunScript } = fromBuilder('./targets/appimage/appImageUtil.js');
  const script = (file, text) => writeFileSync(file, text, { mode: 0o755 });
  script(join(unpacked.folder, 'AppRun'), generateAppRunScript({ ExecutableName: 'tend-desktop' }));
  script(join(unpacked.folder, 'unshare'), '#!/bin/sh\nexit 1\n');
  const image = join(dirname(unpacked.folder), 'Tend.AppImage');
  script(
    image,
    `#!/bin/sh
export APPIMAGE="$0" APPDIR="$(mktemp -d "$0.mount_XXXXXX")"
cp -al "$(dirname "$0")"/Ana*/. "$APPDIR"
exec "$APPDIR/AppRun" "$@"
`,
  );
  const mounts = () => readdirSync(dirname(image)).filter((name) => name.includes('.mount_'));

  const user = userOf(tend);
  app = await startPackaged([image], user.env);
  const { page, group, press } = await openSettings();
  await press('Install');
  await expect(group).toContainText('Installed as');
  expect(await loginEntry(page, user.env)).toContain(`"${image}"`);
  expect(await page.getByText('mcpServers').textContent()).not.toContain('.mount_');
  await askAssistant(page, 'create_reminder', { title: 'Renew the domain' });
  await app.quit();

  for (const name of mounts()) rmSync(join(dirname(image), name), { recursive: true });
  expect(JSON.stringify(await user.command('reminders'))).toContain('Renew the domain');
  await showFromCold(user, desktop);
  // One for each command, and one of the app's own.
  expect(mounts()).toHaveLength(3);
});
