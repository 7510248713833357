import { expect, test } from 'vitest';
import { isFormattable } from '../../../src-renderer/components/detail/formattable';

test.each([
  ['a long checklist', '- [ ] Read [the **page**](https://example.com)\n'.repeat(800), true],
  ['a table', '| one | two |\n'.repeat(500), true],
  ['a rule and a nested list', `${'-'.repeat(80)}\n> 1. - a\n        - b`, true],
  ['very long text', 'a'.repeat(50_001), false],
  ['very many lines', 'a\n'.repeat(2001), false],
  ['deep quotes', `${'> '.repeat(21)}a`, false],
  ['deep lists', `a\r${'- 1. '.repeat(11)}a`, false],
  ['a run of brackets', ']'.repeat(1001), false],
  ['many paragraphs of marks', `${'*a '.repeat(600)}\n\n`.repeat(3), false],
  ['a wide table of short rows', `${'|a'.repeat(100)}\n${'|-'.repeat(100)}${'\na'.repeat(100)}`, false],
])('notes with %s', (_name, text, formatted) => {
  expect(isFormattable(text)).toBe(formatted);
});
