import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRepository } from '../../../support/repository.js';

async function published(app) {
  await app.call('folder.retry');
  await app.pushed();
  return app.remote('log', '--patch', 'main');
}

test('nothing of an ignored list is published, under any later name', async () => {
  const app = await inRepository();
  app.write('.gitignore', 'lists/secret.md\n');
  await app.change('lists.create', { name: 'secret', title: 'Hush', description: 'Hush more' });
  await app.change('lists.add', { list: 'secret', texts: ['Hush item'] });
  await app.change('lists.update', { list: 'secret', name: 'personal' });
  await app.call('folder.git', { on: false });
  await app.call('folder.git', { on: true });
  app.write('.gitignore', '');
  renameSync(app.path('lists/personal.md'), app.path('lists/mine.md'));
  await app.addBook('Emma');
  const log = await published(app);
  expect(log).toContain('Emma');
  expect(log).not.toMatch(/hush|secret|personal|mine\.md/i);
  expect(app.run('folder.status').remarks.join()).toContain('lists/mine.md');
});

test('a hand-written file waits for the user’s word, which names it', async () => {
  const app = await inRepository();
  app.write('lists/draft-letter.md', '# Dear Sam\n\nI resign.\n');
  await app.addBook('Emma');
  await app.change('lists.update', { list: 'draft-letter', name: 'letter' });
  expect(await published(app)).not.toMatch(/Sam|resign|letter/);
  expect(app.run('folder.status').remarks).toEqual([expect.stringMatching(/until you.*lists\/letter.md/)]);
  const { remarks } = await app.call('folder.git', { on: true });
  expect(remarks).toEqual([expect.stringMatching(/now published.*lists\/letter.md/)]);
  expect(await published(app)).toContain('I resign');
});
