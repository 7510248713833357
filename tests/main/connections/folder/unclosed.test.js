import { expect, test } from 'vitest';
import { openWithFolder } from '../../../support/folder.js';

const SHOP = 'lists/shop.md';

async function filled() {
  const app = await openWithFolder();
  app.run('lists.create', { name: 'shop', items: Array.from({ length: 20 }, (_, at) => `Thing ${at + 1}.`) });
  app.add('First', { checklist: [{ title: 'Step', done: false }] });
  app.add('Second');
  await app.follow();
  return app;
}

test.each([
  [SHOP, '- Thing 12.', '```\n$&', '```', 'code fence'],
  [SHOP, '- Thing 12.', '~~~sh\n$&', '~~~sh', 'code fence'],
  [SHOP, '- Thing 12.', '<!-- later\n$&', '<!-- later', 'comment'],
  [SHOP, /- Thing 12.[^]*Thing 14./, '<!-- later\n$&\n<!-- a note -->', '<!-- later', 'comment'],
  [SHOP, '\n---\n', '\n', '---', 'frontmatter'],
  [SHOP, /\n---(\n[^]*Thing 4.)/, '$1\n---', '---', 'frontmatter'],
  ['lists/index.md', '### shop', '```\n$&', '```', 'code fence'],
  ['TODO.md', '| TODO-2', '```\n$&', '```', 'code fence'],
  ['TODO.md', '| TODO-2', '<!--\n$&', '<!--', 'comment'],
  ['TODO-1.md', '## Checklist', '```\n$&', '```', 'code fence'],
])('%s is left alone while a block is unclosed (%#)', async (name, from, to, opener, what) => {
  const app = await filled();
  const whole = app.read(name);
  app.edit(name, from, to);
  const broken = app.read(name);
  const line = broken.split('\n').indexOf(opener) + 1;
  expect((await app.call('folder.sync')).problem).toBe(
    `${name} is left alone, because the ${what} on line ${line} is never closed.`,
  );
  app.run('lists.add', { list: 'shop', texts: ['Milk'] });
  await app.call('folder.sync');
  expect([app.entries(), app.read(name)]).toEqual([[], broken]);

  app.write(name, whole);
  await app.sync();
  expect(app.read(SHOP)).toContain('- Thing 20.\n- Milk');
});

test('bullets that a later fence happens to close in are asked about', async () => {
  const app = await filled();
  app.edit(SHOP, '- Thing 19.', '```\n$&');
  app.append(SHOP, '```sh\nls\n```\n');
  await app.sync();
  expect(app.run('lists.items', { list: 'shop' }).rows).toHaveLength(20);
  expect(app.pending()).toMatchObject([{ title: expect.stringContaining('Check 2 items') }]);
});

test('notes that were typed in Tend with an open fence can still be edited in their file', async () => {
  const app = await openWithFolder();
  app.add('Plan', { notes: '```\nls\n' });
  await app.follow();
  app.append('TODO-1.md', 'pwd\n');
  await app.sync();
  expect(app.get('TODO-1').notes).toContain('pwd');
});

test.each([
  ['shop.md', '---\nname: shop\n---\n- Milk\n<!-- later\n- Eggs\n'],
  ['jobs.md', '- [ ] Milk\n<!-- later\n- [ ] Eggs\n'],
])('an import of %s reports what an unclosed comment hides', async (name, text) => {
  const app = await openWithFolder({ [name]: text });
  expect(JSON.stringify((await app.call('import.preview', { path: app.path(name) })).warnings)).toContain(
    'Eggs',
  );
});
