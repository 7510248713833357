import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readAddress } from '../../../../../src-main/connections/sync/place/address';
import { scratchFolder } from '../../../../support/app';
import { gitAt, gitEnvironment } from '../../../../support/git';

test.each([
  'git@example.com:me/list.git',
  'nas:list',
  'ssh://git@example.com:2222/list.git',
  'ssh://git@[::1]:2222/list.git',
  'https://example.com/me/list',
  'https://example.com/@me/list',
  'file:///srv/list.git',
])('%s is a git address', (address) => {
  expect(readAddress(` ${address}\n`)).toEqual({ kind: 'git', address });
});

test.each([
  '',
  '--upload-pack=secret',
  'ext::secret',
  'fd::7',
  'ssh://-secret/list',
  'me@-secret:list',
  'ftp://me:secret@example.com/list',
  'https://example.com/a\nsecret',
])('%j is refused without being repeated', (address) => {
  expect(() => readAddress(address)).toThrow(/^That is neither a folder nor a git address(?!.*secret)/);
});

test.each([
  'me:secret@example.com:list.git',
  'ssh://me:secret@example.com/list.git',
  'https://secret@example.com/list.git',
  'HTTPS://me:secret%40@example.com/list.git',
  ...['secret', 'a/secret', 'a@secret', 'a#secret', 'a secret'].map(
    (each) => `https://me:${each}@example.com/list`,
  ),
])('the sign-in in %s is refused without being repeated', (address) => {
  expect(() => readAddress(address)).toThrow(/^That address holds a sign-in(?!.*secret).*credential helper/);
});

test('a path is a folder, unless it is a bare repository or is named like a missing one', () => {
  const root = scratchFolder();
  const git = gitAt(root, gitEnvironment(root));
  git('init', '--bare', 'bare');
  git('init', 'checkout');
  mkdirSync(join(root, 'plain.git'));
  const names = ['bare', 'unmounted.git', 'checkout', 'plain.git', 'new', '-a: b@-c'];

  expect(names.map((name) => readAddress(join(root, name)).kind)).toEqual([
    ...['git', 'git'],
    ...['folder', 'folder', 'folder', 'folder'],
  ]);
  expect(readAddress('~/Sync/').address).toBe(join(homedir(), 'Sync'));
});
