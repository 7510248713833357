import { expect, it } from 'vitest';
import { scratchFolder } from '../../../support/app.js';
import { useCalDav } from '../../../support/caldav.js';
import { openPhoneApp } from '../../../support/phone.js';

const newAccount = useCalDav();

it('counts once an edit of notes that both computers take from the phone', async () => {
  const [account, place] = [await newAccount(), scratchFolder()];
  const options = { env: { TEND_SYNC_PASSPHRASE: 'walnut lantern river stone' } };
  const [a, b] = [await openPhoneApp(account, options), await openPhoneApp(account, options)];
  const id = a.add('Pack', { notes: '- [ ] passport' });
  await a.call('sync.connect', { place });
  await a.connect();
  await a.call('sync.run');
  await b.call('sync.connect', { place });
  await a.phone.edit(await a.phone.task('Pack'), { DESCRIPTION: '- [x] passport' });
  await a.sync();
  await b.connect();
  for (const app of [a, b, a]) await app.call('sync.run');
  expect([a.get(id).notes, b.get(id).notes]).toEqual(['- [x] passport', '- [x] passport']);
}, 60_000);

it('lets another computer take over without doubling, closing or reverting anything', async () => {
  const [account, place] = [await newAccount(), scratchFolder()];
  const options = { env: { TEND_SYNC_PASSPHRASE: 'walnut lantern river stone' } };
  const [a, b] = [await openPhoneApp(account, options), await openPhoneApp(account, options)];
  const { phone } = a;
  const [here, there] = [a.add('Edited here', { notes: 'Old' }), a.add('Edited there', { notes: 'Old' })];
  const pills = a.add('Pills', { repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10T18:00' } });
  await a.connect();
  await a.call('sync.connect', { place });
  await phone.add(['SUMMARY:From the phone']);
  await a.sync();
  await a.call('sync.run');
  await b.call('sync.connect', { place });
  expect([a.status().carriedBy, b.status().carriedBy]).toEqual([null, expect.any(String)]);
  expect(b.run('settings.get')).not.toHaveProperty('phoneCarrier');

  // The first computer takes these, and is shut before the second has heard of them.
  await phone.add(['SUMMARY:Unheard of']);
  await phone.tick(await phone.task('Pills'));
  await a.sync();
  b.advance({ minutes: 5 });
  b.run('items.update', { id: here, notes: 'New' });
  await phone.edit(await phone.task('Edited there'), { DESCRIPTION: 'New' });
  expect((await b.connect()).problem).toBeNull();

  for (const app of [b, a, b]) await app.call('sync.run');
  await b.sync();
  await expect(a.sync()).rejects.toThrow(/carries the phone/);
  expect(await a.requests(() => a.call('phone.check', { cause: 'poll' }, 'phone'))).toEqual([]);
  const titles = ['Edited here', 'Edited there', 'From the phone', 'Pills', 'Unheard of'];
  for (const app of [a, b]) {
    expect([app.titles(), app.approvals()]).toEqual([titles, []]);
    expect([app.get(here).notes, app.get(there).notes, app.completions(pills).length]).toEqual([
      'New',
      'New',
      1,
    ]);
  }
  expect(await phone.titles()).toEqual(titles);

  b.run('items.update', { id: here, notes: 'Newer' });
  await b.sync();
  // The first computer has not heard of that change, and makes a later one to the same item.
  a.advance({ minutes: 10 });
  a.run('items.update', { id: here, starred: true });
  await a.call('phone.takeOver');
  expect([a.titles(), (await phone.task('Edited here')).get('DESCRIPTION')]).toEqual([titles, 'Newer']);
}, 60_000);
