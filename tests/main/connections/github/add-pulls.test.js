import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';

async function openWorkstream() {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'Billing', type: 'Workstream' });
  const refs = () => app.get(id).work?.pulls.map(({ ref }) => ref);
  return { app, id, refs, add: (text) => app.run('todos.addPulls', { id, text }) };
}

test('every pull request in the text is added, once, however it is spelled', async () => {
  const { add, refs } = await openWorkstream();
  expect(add('acme/api#201 acme/api#202, acme/api#201')).toEqual({
    added: ['api#201', 'api#202'],
    tracked: [],
  });
  expect(add('https://github.com/Acme/api/pull/201/files api#202 acme/web#910')).toEqual({
    added: ['web#910'],
    tracked: ['api#201', 'api#202'],
  });
  expect(refs()).toEqual(['acme/api#201', 'acme/api#202', 'acme/web#910']);
});

test.each(['acme/api#201 web#910', 'acme/api#201 and #202'])(
  '%j is refused whole, naming what is unclear',
  async (text) => {
    const { add, refs } = await openWorkstream();
    expect(() => add(text)).toThrow(`which repository ${text.split(' ').at(-1)} is in`);
    expect(refs()).toBeUndefined();
  },
);

test('a label names the pull request of another todo, which is then proposed for removal', async () => {
  const { app, add, refs } = await openWorkstream();
  const { id } = app.run('items.add', { description: 'acme/web#910 Router', type: 'PR' });
  add('web#910');
  expect(refs()).toEqual(['acme/web#910']);
  expect(app.run('proposals.list').rows).toMatchObject([{ verb: 'remove', target: id }]);
});

test('quick-add knows a label as Tend displays it, and takes several links', async () => {
  const { app, id, add } = await openWorkstream();
  add('acme/web#910');
  const capture = (text) => app.call('capture.add', { text });
  for (const text of ['web#910', 'Review Web#910'])
    expect(await capture(text)).toMatchObject({ id, existing: true });
  expect((await capture('Blog about web#910')).existing).toBeUndefined();
  expect(await capture('acme/web#910 acme/api#1 acme/api#2')).toMatchObject({
    title: 'acme/api#1',
    advice: 'Also added: acme/api#2. Already tracked: Billing.',
  });
});
