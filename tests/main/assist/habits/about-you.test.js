import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { findPersonalFact } from '../../../../src-shared/language/lists/personal-fact';
import { openTestApp, scratchFolder } from '../../../support/app';
import { commandLine } from '../../../support/cli';
import { connectAssistant } from '../../../support/mcp';

const FACT = 'I only read fantasy on weekends';
const LINE = `Piranesi, ${FACT}`;

test.each([
  [LINE, FACT],
  ["oat milk (I'm lactose intolerant)", "I'm lactose intolerant"],
  ['Alien because i love slow horror.', 'I love slow horror'],
  ['Emma — my favourite author is Austen', 'My favourite author is Austen'],
  ['I Am Legend', null],
  ['Greenberg — I Never Promised You a Rose Garden', null],
  ['Dune, I love it', null],
  ['milk, I think we ran out', null],
])('the fact in “%s”', (text, fact) => expect(findPersonalFact(text)).toBe(fact));

async function openWithProposal() {
  const app = await openTestApp();
  app.run('lists.create', { name: 'books' });
  const added = await app.call('capture.add', { text: `books: ${LINE}` });
  const pending = () => app.run('proposals.list').rows;
  return { app, added, pending, ids: pending().map(({ id }) => id) };
}

test('a fact is kept only after a yes, is exported, and can be undone', async () => {
  const { app, added, pending, ids } = await openWithProposal();
  expect(added.title).toBe(LINE);
  expect(pending()).toMatchObject([{ title: `Remember “${FACT}”` }]);
  expect(app.run('aboutYou.get').text).toBe('');
  app.run('proposals.approve', { ids });
  expect(app.run('aboutYou.get').text).toBe(`- ${FACT}`);

  const path = join(scratchFolder(), 'tend.json');
  await app.call('export.json', { path });
  const other = await openTestApp();
  await other.call('import.run', { path });
  other.run('lists.add', { list: 'books', texts: [`Emma, ${FACT}`] });
  expect([other.run('aboutYou.get').text, other.run('proposals.count')]).toEqual([`- ${FACT}`, 0]);

  await app.call('history.undo');
  expect(app.run('aboutYou.get').text).toBe('');
});

test('a refusal is remembered, and an assistant’s words propose nothing', async () => {
  const { app, pending, ids } = await openWithProposal();
  app.run('proposals.reject', { ids });
  app.run('lists.add', { list: 'books', texts: [`Emma, ${FACT}`] });
  app.run('lists.add', { list: 'books', texts: ['Dune, I never skip a preface'] }, 'agent');
  expect([pending(), app.run('aboutYou.get').text]).toEqual([[], '']);
  for (const [name, input] of [
    ['aboutYou.add', { fact: FACT }],
    ['aboutYou.save', { text: FACT }],
  ])
    await expect(app.call(name, input, 'agent')).rejects.toMatchObject({ code: 'forbidden' });
});

test('an assistant reads the page', async () => {
  const home = scratchFolder();
  await commandLine(home).json('settings', 'aboutYou', FACT);
  const args = [join(root, 'scripts', 'tend.cjs')];
  const assistant = await connectAssistant({
    command: process.execPath,
    args,
    env: { ...process.env, TEND_HOME: home },
  });
  const { data } = await assistant.use('about_user', {});
  await assistant.close();
  expect(data).toEqual({ text: FACT });
});
