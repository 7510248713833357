import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLauncher, parseLauncher } from '../../../src-shared/rules/launchers';

test('quotes group words, and nothing else is special', () => {
  expect(parseLauncher(String.raw` "C:\My Tools\ed.exe"  --at='{worktree}' $HOME;ls `)).toEqual([
    String.raw`C:\My Tools\ed.exe`,
    '--at={worktree}',
    '$HOME;ls',
  ]);
  expect(() => parseLauncher('code "half')).toThrow('not closed');
});

test('any launcher is read back as it was shown', async () => {
  const word = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '\\', '$') });
  await fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(parseLauncher(formatLauncher(words))).toEqual(words);
    }),
    { seed: 1 },
  );
});
