import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readAddress } from '../../../../../src-main/connections/sync/place/address';
import { scratchFolder } from '../../../../support/app';
import { gitAt, gitEnvironment } from '../../../../support/git';

test.each([
  ['git@example.com:me/list.git', 'git@example.com:me/list.git'],
  ['nas:list', 'nas:list'],
  ['me:secret@example.com:list.git', 'me@example.com:list.git'],
  ['ssh://git@example.com:2222/list.git', 'ssh://git@example.com:2222/list.git'],
  ['ssh://git@[::1]:2222/list.git', 'ssh://git@[::1]:2222/list.git'],
  ['ssh://me:secret@example.com/list.git', 'ssh://me@example.com/list.git'],
  ['https://example.com/me/list', 'https://example.com/me/list'],
  ['https://me:secret@example.com/list.git', 'https://example.com/list.git'],
  ['https://secret@example.com/list.git', 'https://example.com/list.git'],
  ['HTTPS://me:se%40cret@example.com/list.git', 'HTTPS://example.com/list.git'],
  ['file:///srv/list.git', 'file:///srv/list.git'],
])('%s is a git address, shown as %s', (address, shown) => {
  expect(readAddress(` ${address}\n`)).toEqual({ kind: 'git', address, shown });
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

test.each(['a/secret', 'a@secret', 'a#secret', 'a secret'])(
  'git is never given the password %j',
  (password) => {
    expect(() => readAddress(`https://me:${password}@example.com/list`)).toThrow(
      /^The name or password(?!.*secret)/,
    );
  },
);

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
