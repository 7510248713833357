import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { computerFingerprint } from '../../../src-main/platform/computer';

test('a data folder keeps its fingerprint whatever it holds, and a copy in its place has another', () => {
  const home = mkdtempSync(join(tmpdir(), 'tend-computer-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [data, link, old] = ['data', 'link', 'old'].map((name) => join(home, name));
  mkdirSync(data);
  const first = computerFingerprint(data);
  writeFileSync(join(data, 'tend.db'), 'restored');
  symlinkSync(data, link, 'junction');
  expect(computerFingerprint(link)).toBe(first);

  renameSync(data, old);
  cpSync(old, data, { recursive: true, preserveTimestamps: true });
  expect(computerFingerprint(data)).not.toBe(first);
});
