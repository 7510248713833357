import { expect, test } from 'vitest';
import { withScheme } from '../../../src-shared/text/links';

test.each([
  [' example.com ', 'https://example.com'],
  ['www.bücher.de:8443/a?b#c', 'https://www.bücher.de:8443/a?b#c'],
  ['localhost:3000/x', 'http://localhost:3000/x'],
  ['127.0.0.1', 'http://127.0.0.1'],
])('%s gets its scheme', (typed, address) => expect(withScheme(typed)).toBe(address));

test.each([
  'http://example.com',
  'javascript:alert(1)',
  'ana@example.com',
  'see example.com',
  'v1.2',
  '/a.md',
])('%s stays as it is', (typed) => expect(withScheme(typed)).toBe(typed));
