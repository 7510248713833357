import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { autostartFile, setAutostart } from '../../../../src-main/doors/desktop/linux/autostart';
import { scratchFolder } from '../../../support/app.js';

test('the entry quotes awkward paths, and goes when switched off', () => {
  const file = autostartFile({ XDG_CONFIG_HOME: scratchFolder() }, '/data');

  setAutostart(file, ['/My Apps/tend', '100% "$x"']);
  expect(readFileSync(file, 'utf8')).toContain(String.raw`Exec="/My Apps/tend" "100%% \\"\\$x\\""`);

  setAutostart(file, null);
  expect(existsSync(file)).toBe(false);
});

test('a separate data folder never touches the entry of another', () => {
  const files = [undefined, '/a', '/b'].map((home) => autostartFile({ TEND_HOME: home }, home ?? '/data'));
  expect(new Set(files).size).toBe(3);
});
