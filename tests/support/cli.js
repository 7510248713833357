import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { root } from '../../scripts/lib/project.js';

/**
 * The built `tend` command on a data folder, at the same moment as `openTestApp`'s default.
 * `tend(...)` runs it to the end, `tend.json(...)` also expects success, and `tend.start(...)` gives the process.
 */
export function commandLine(home, { env = {}, cwd, input = '', node = process.execPath } = {}) {
  const settings = { TEND_HOME: home, TEND_NOW: '2027-03-10T15:00:00Z', TZ: 'America/New_York' };
  const locale = { LANG: 'en_US.UTF-8', LC_ALL: '', LC_TIME: '' };

  function start(...args) {
    const child = spawn(node, [join(root, 'scripts', 'tend.cjs'), ...args], {
      cwd,
      env: { ...process.env, ...settings, ...locale, ...env },
    });
    // The command may leave without reading all of its input.
    child.stdin.on('error', () => {}).end(input);
    return child;
  }

  async function tend(...args) {
    const child = start(...args);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { code, stdout, stderr };
  }

  async function json(...args) {
    const { code, stdout, stderr } = await tend(...args, '--json');
    if (code !== 0) throw new Error(`tend ${args.join(' ')} exited with ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  return Object.assign(tend, { json, start });
}
