import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentionedUsers, readable, textOf } from '../../../../src-main/connections/slack/markup';

const names = new Map([['U0ANA', 'ana']]);

test.each([
  ['<@U0ANA> <@U0BO|bo> <@U0X> in <#C1|team>', '@ana @bo @U0X in #team'],
  ['<!here> <!subteam^S1|@infra> <!date^1804464000^{date}|8 March>', '@here @infra 8 March'],
  ['<https://a.test/?x=1&amp;y=_2_|the [new] plan>', '[the (new) plan](https://a.test/?x=1&y=_2_)'],
  ['*<https://a.test/_x_>* <mailto:a@b.test|a@b.test>', 'https://a.test/_x_ a@b.test'],
  ['&amp;lt; &lt;@U0ANA&gt;', '&lt; <@U0ANA>'],
  ['*bold* _two words_ ~gone~ *_both_* _a_b_', 'bold two words ~~gone~~ both a_b'],
])('%s reads as %s', (raw, text) => expect(readable(raw, names)).toBe(text));

test.each([
  'snake_case_name',
  '2*3*4',
  '2 * 3 * 4',
  '__init__',
  '`*a*`',
  '```\n_a_\n```',
  '*.js and *.ts',
  '*a\nb*',
])('%j keeps its markers', (raw) => expect(readable(raw, names)).toBe(raw));

test('an empty text falls back to sections and attachments', () => {
  const blocks = [{ type: 'divider' }, { type: 'section', text: { text: 'Deploy' } }];
  const attachments = [{ title: 'Log', title_link: 'https://a.test' }, { fallback: 'Failed' }];
  expect(textOf({ text: '', blocks, attachments })).toBe('Deploy\n<https://a.test|Log>\nFailed');
  expect(textOf({ text: 'Hi', blocks, attachments })).toBe('Hi');
  expect(textOf({})).toBe('');
});

test('each mentioned user is listed once', () => {
  expect(mentionedUsers('<@U1> <@W2|bo> <@U1> &lt;@U3&gt;')).toEqual(['U1', 'W2']);
});

test('escaped text comes back as typed, and no markup around an address harms it', async () => {
  const textFrom = (...parts) =>
    fc.array(fc.constantFrom(...parts), { maxLength: 20 }).map((all) => all.join(''));
  const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const typed = textFrom('&', '<', '>', '&lt;', 'amp;', '@U0ANA', '|', ' ', 'é', '`');
  const noise = textFrom('*', '_', '~', ' ', 'a', '\n');
  const address = textFrom('_', '*', '~', '&', '/', 'a').map((path) => `https://a.test/${path}`);
  await fc.assert(
    fc.property(typed, noise, address, noise, (text, before, url, after) => {
      expect(readable(escape(text), names)).toBe(text);
      expect(readable(`${before}<${escape(url)}>${after}`, names)).toContain(url);
    }),
    { seed: 8, numRuns: 500 },
  );
});
