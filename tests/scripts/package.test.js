import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { root } from '../../scripts/lib/project.js';

const read = (path) => readFileSync(join(root, path), 'utf8');
const configuration = parse(read('electron-builder.yml'));
const validate = (value) => validateConfiguration(structuredClone(value), { isEnabled: false });

test('electron-builder.yml fits electron-builder’s schema, for all three systems', async () => {
  await expect(validate(configuration)).resolves.toBeUndefined();
  await expect(validate({ ...configuration, nsis: { oneClik: true } })).rejects.toThrow(/nsis/);
});

test('the installer and the app agree on the id, without which Windows shows no notification', () => {
  expect(read('src-main/doors/desktop/win32/toasts.ts')).toContain(`APP_ID = '${configuration.appId}'`);
});
