import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desktopName } from '../../../../package.json';
import { installMenuEntry } from '../../../../src-main/doors/desktop/linux/menu-entry';
import { scratchFolder } from '../../../support/app.js';

const fileIn = (folder) => join(folder, 'applications', desktopName);
const install = (env, program) => installMenuEntry(env, [program], Buffer.from('icon'));

test('the entry follows a moved app, but not a scratch run, and never replaces the user’s own', () => {
  const env = { XDG_DATA_HOME: scratchFolder(), XDG_DATA_DIRS: scratchFolder() };
  const text = () => readFileSync(fileIn(env.XDG_DATA_HOME), 'utf8');
  install(env, '/old/tend');
  install(env, '/new/tend');
  install({ ...env, TEND_HOME: '/demo' }, '/clone/electron');
  expect(text()).toContain('Exec="/new/tend"\nTryExec=/new/tend\n');

  writeFileSync(fileIn(env.XDG_DATA_HOME), 'My own');
  install(env, '/new/tend');
  expect(text()).toBe('My own');
});

test.skipIf(process.platform === 'win32')('an entry that the system has is not shadowed', () => {
  const [system, XDG_DATA_HOME] = [scratchFolder(), scratchFolder()];
  install({ XDG_DATA_HOME: system, XDG_DATA_DIRS: system }, '/opt/tend');
  install({ XDG_DATA_HOME, XDG_DATA_DIRS: `${scratchFolder()}:${system}` }, '/opt/tend');
  expect(existsSync(fileIn(XDG_DATA_HOME))).toBe(false);
});
