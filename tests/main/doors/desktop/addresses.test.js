import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import {
  fileFor,
  isOwnAddress,
  pageAddress,
  webLink,
} from '../../../../src-main/doors/desktop/support/addresses';

const FOLDER = join(sep, 'app', 'renderer');

test('an address carries the surface and the place', () => {
  expect(pageAddress('window', { page: 'todos', id: 'TODO-7' })).toBe(
    'tend://app/index.html?surface=window&page=todos&id=TODO-7',
  );
  expect(fileFor(pageAddress('add'), FOLDER)).toBe(join(FOLDER, 'index.html'));
});

test.each(['../main/cli.cjs', '%2e%2e/main/cli.cjs', '..%2fmain/cli.cjs'])(
  '%s stays in the page folder',
  (path) => {
    expect(fileFor(`tend://app/${path}`, FOLDER).startsWith(FOLDER + sep)).toBe(true);
  },
);

test.each(['tend://apple/index.html', 'https://app/index.html', 'about:blank'])(
  '%s is not ours',
  (address) => {
    expect(isOwnAddress(address)).toBe(false);
    expect(fileFor(address, FOLDER)).toBeNull();
  },
);

test('only web links open outside', () => {
  expect(webLink('HTTPS://example.com/a b')).toBe('https://example.com/a%20b');
  for (const address of ['file:///notes.txt', 'javascript:void 0', 'tend://app/', 'example.com', '']) {
    expect(() => webLink(address)).toThrow('only http and https');
  }
});
