import { expect, test } from 'vitest';
import { initialsOf } from '../../../../src-renderer/ui/controls/initials';

test.each([
  ['ana', 'AN'],
  ['kim-lee', 'KL'],
  ['acme/api-owners', 'AO'],
  ['renovate[bot]', 'RE'],
  ['x', 'X'],
  ['', '?'],
])('the initials of “%s” are %s', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
