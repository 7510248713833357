import { expect, test } from 'vitest';
import { withTitles } from '../../../../src-main/kernel/records/titles';
import { openTestApp } from '../../../support/app.js';

test('an id gets its title, unless it has one, is quoted, is part of a name or is unknown', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'Pay $& rent' });
  expect(withTitles(app.store, 'Tracked by TODO-1.')).toBe('Tracked by TODO-1 “Pay $& rent”.');
  for (const sentence of [
    'TODO-1 “Pay”',
    'It says “see TODO-1”',
    'TODO-1.md',
    'TODO-1-T2',
    'TODO-12 is done',
  ])
    expect(withTitles(app.store, sentence)).toBe(sentence);
});

test('the sweep names a duplicate by its title, and keeps no copy of it', async () => {
  const app = await openTestApp();
  for (const description of ['Renew the parking permit', 'Renew parking permit']) {
    app.run('items.add', { kind: 'reminder', description });
    app.advance({ minutes: 1 });
  }
  const why = 'REM-2 “Renew parking permit” covers the same matter';
  expect((await app.call('sweep.run')).items[0].why).toBe(why);
  expect(app.run('proposals.list').rows).toContainEqual(expect.objectContaining({ why }));
  expect(JSON.stringify(app.store.all('SELECT why FROM proposals'))).not.toContain('permit');
});
