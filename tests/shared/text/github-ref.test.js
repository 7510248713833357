import { expect, test } from 'vitest';
import { findGitHubRefs, refLabel, refUrl } from '../../../src-shared/text/github-ref';

const PULL = 'https://github.com/acme/web/pull/12';

test.each([
  [`see ${PULL}.`, PULL, PULL],
  [`${PULL}/files#diff-1a, then merge`, `${PULL}/files#diff-1a`, PULL],
  [`[the fix](${PULL}?w=1)`, `${PULL}?w=1`, PULL],
  ['www.github.com/acme/web/pull/12', 'www.github.com/acme/web/pull/12', PULL],
  [
    '<https://GIT.corp.example/a/b.js/issues/7>',
    'https://GIT.corp.example/a/b.js/issues/7',
    'https://git.corp.example/a/b.js/issues/7',
  ],
  ['fix (acme/web#12)', 'acme/web#12', 'https://github.com/acme/web/issues/12'],
])('%s', (text, written, url) => {
  expect(findGitHubRefs(text).map((ref) => [text.slice(ref.start, ref.end), refUrl(ref)])).toEqual([
    [written, url],
  ]);
});

test('a short reference has no kind', () => {
  const [ref] = findGitHubRefs('acme/web#12');
  expect(ref).toMatchObject({ host: 'github.com', owner: 'acme', repo: 'web', number: 12, kind: null });
  expect(refLabel(ref)).toBe('web#12');
});

test.each([
  'see #412',
  'port to C# 7',
  'https://gitlab.com/acme/web/issues/12',
  'https://bitbucket.org/acme/web/issues/12',
  'https://github.com.example.org/acme/web/pull/12',
  'https://example.org/docs/page#12',
  'https://github.com/acme/web/pull/12abc',
  'src/lib/file.ts#12',
])('%s names nothing', (text) => {
  expect(findGitHubRefs(text)).toEqual([]);
});
