// The user's other computer and their phone. Both need something that outlasts the story, so only the running
// demo has them.
import { mkdirSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { openApp } from '../../src-main/app';
import { replace } from '../../tests/support/sync-model/chance.js';

/** A second Tend joins through a real folder. It adds a todo, and gives another a title while this one does too. */
export async function addLaptop({ call, todo }, { env, clock }, scratch) {
  const place = join(scratch, 'Dropbox');
  mkdirSync(place);
  const { id } = await todo('Book the offsite', { domain: 'work' });
  await call('sync.connect', { place });

  const laptop = await openApp({
    home: join(scratch, 'laptop'),
    env: { TEND_SYNC_PASSPHRASE: env.TEND_SYNC_PASSPHRASE },
    clock: () => clock(),
  });
  // A computer goes by its host's name.
  const restoreName = replace(os, { hostname: () => 'Laptop' });
  try {
    await laptop.call('sync.connect', { place }, 'user');
    await laptop.call('capture.add', { text: 'Send Ana the notes from the train' }, 'user');
    await laptop.call('items.update', { id, description: 'Book the offsite in Porto' }, 'user');
    await laptop.call('sync.run', {}, 'user');
  } finally {
    await laptop.close();
    restoreName();
  }
  await call('items.update', { id, description: 'Book the offsite in Lisbon' });
  await call('sync.run');
}

/** Life's items go to the phone, where one is ticked and another is added. */
export async function addPhone({ call, todo }, server) {
  await todo('Buy stamps', { domain: 'life' });
  await call('phone.connect', { areas: ['life'], keeping: 'environment' });
  const [path, { text }] = [...server.tasks].find(([, task]) => task.text.includes('SUMMARY:Buy stamps'));
  server.save(path, text.replace('STATUS:NEEDS-ACTION', 'STATUS:COMPLETED'));
  const added = ['BEGIN:VTODO', 'UID:bike', 'SUMMARY:Get the bike serviced', 'END:VTODO'];
  server.save(
    path.replace(/[^/]+$/, 'bike.ics'),
    ['BEGIN:VCALENDAR', 'VERSION:2.0', ...added, 'END:VCALENDAR', ''].join('\r\n'),
  );
  await call('phone.run');
}
