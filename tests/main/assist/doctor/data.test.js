import { renameSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reportOf } from '../../../../src-shared/rules/doctor/report';
import { openTestApp } from '../../../support/app.js';
import { openWithFolder } from '../../../support/folder.js';

const check = async (app, wanted) =>
  reportOf(await app.call('doctor.examine')).checks.find(({ id }) => id === wanted);

test('a backup is overdue only when changes have gone without one for days', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'Renew passport' });
  expect(await check(app, 'backup')).toMatchObject({ state: 'off' });
  app.advance({ days: 4 });
  expect(await check(app, 'backup')).toMatchObject({
    state: 'problem',
    summary: 'Changes of the last 4 days are in no backup.',
  });

  app.run('items.add', { description: 'Book flights' });
  const { path } = await app.call('backups.create');
  expect(await check(app, 'backup')).toMatchObject({ finding: 'backup-today' });
  app.advance({ days: 40 });
  expect(await check(app, 'backup')).toMatchObject({ state: 'ok', summary: 'Made 40 days ago.' });

  writeFileSync(path, 'not a database');
  expect(await check(app, 'backup')).toMatchObject({ finding: 'backup-unreadable' });
});

test('the folder’s trouble is named', async () => {
  const app = await openWithFolder();
  app.add('Renew passport');
  await app.follow();
  const afterSync = async () => (await app.call('folder.sync'), (await check(app, 'folder')).finding);
  expect(await afterSync()).toBe('folder-current');
  app.write('TODO (conflicted copy).md', app.read());
  expect(await afterSync()).toBe('folder-conflict-copies');
  app.append('TODO.md', '<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> other\n');
  expect(await afterSync()).toBe('folder-git-busy');
  renameSync(app.root, `${app.root}-away`);
  expect(await afterSync()).toBe('folder-away');
});
