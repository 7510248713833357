import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { root } from '../../../../scripts/lib/project.js';
import { storeFile } from '../../../../src-main/platform/environment';
import { basisHolds } from '../../../../src-main/features/proposals/basis';
import { proposals } from '../../../../src-main/kernel/records/proposals';
import { items } from '../../../../src-main/kernel/records/items';
import { userField } from '../../../../src-shared/records/schema';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp, scratchFolder } from '../../../support/app';

/** What Tend 0.1.0 wrote when an assistant proposed to complete TODO-2. It becomes PROP-4. */
const ADD_PROPOSAL = `INSERT INTO proposals VALUES (4, 'agent', 'agent:TODO-2:close', 'sw3eQTV73A3a4x-QjVXmJs', 'TODO-2', NULL,
  '8DmDGPq8Mbzbx3Mgt8LWtW', 'Ship it', NULL, 'It shipped', 'complete', '{"name":"items.complete","input":{"ids":["TODO-2"]}}',
  0, '[]', ?, '2027-03-10T15:00:00.000Z', ?)`;

/** In this store PROP-2 would complete REM-4, and PROP-3 would dismiss REM-5 because of REM-6. */
async function openReleasedStore(status = 'pending') {
  const home = scratchFolder();
  writeFileSync(storeFile(home), gunzipSync(readFileSync(join(root, 'tests/fixtures/stores/0.1.0.db.gz'))));
  const db = new Database(storeFile(home));
  db.prepare(ADD_PROPOSAL).run(status, status === 'pending' ? null : '2027-03-10T15:00:00.000Z');
  db.close();
  return openTestApp({ home });
}

const proposeCompleting = (app, target) =>
  app.call('board.propose', { changes: [{ verb: 'complete_todo', target, reason: 'It shipped' }] }, 'agent');

/** Adds a user field to items as a later version would, until the test ends. */
function addLaterField({ store }) {
  store.db.exec(`ALTER TABLE ${items.name} ADD COLUMN later TEXT NOT NULL DEFAULT ''`);
  items.schema.fields.later = userField(z.string, { default: '', history: { values: 'Later' } });
  items.columns.push({ field: 'later', column: 'later', stored: 'plain' });
  onTestFinished(() => {
    delete items.schema.fields.later;
    items.columns.pop();
  });
}

test('proposals from a released store and new ones can be approved after a field is added', async () => {
  const app = await openReleasedStore();
  const [fresh] = (await proposeCompleting(app, 'TODO-3')).proposals;
  addLaterField(app);
  expect(items.need(app.store, 'TODO-3').later).toBe('');
  expect(basisHolds(app.store, proposals.need(app.store, 'PROP-1'))).toBe(true);

  app.run('proposals.approve', { ids: ['PROP-2', 'PROP-3', 'PROP-4', fresh.id] });

  expect([stateOf(app.get('REM-4')), stateOf(app.get('REM-5'))]).toEqual(['done', 'dismissed']);
  expect([app.get('TODO-2').done, app.get('TODO-3').done]).toEqual(['2027-03-10', '2027-03-10']);
});

test('an edit withdraws a proposal from a released store, and Undo brings it back', async () => {
  const app = await openReleasedStore();
  app.run('items.update', { id: 'REM-6', notes: 'This is another invoice' });
  expect(proposals.need(app.store, 'PROP-3').status).toBe('withdrawn');
  await app.call('history.undo');
  app.run('proposals.approve', { ids: ['PROP-3'] });
  expect(stateOf(app.get('REM-5'))).toBe('dismissed');
});

test('a rejection from a released store is remembered until the todo changes', async () => {
  const app = await openReleasedStore('rejected');
  expect((await proposeCompleting(app, 'TODO-2')).proposals).toEqual([]);
  app.run('items.update', { id: 'TODO-2', notes: 'The fix is out' });
  expect((await proposeCompleting(app, 'TODO-2')).proposals).toHaveLength(1);
});

test('unlinking a message withdraws a proposal that was made while it was linked', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'Ship it' });
  await app.call('messages.link', { id: 'TODO-1', body: 'It has shipped' });
  const [proposal] = (await proposeCompleting(app, 'TODO-1')).proposals;
  await app.call('messages.unlink', { id: 'M-1' });
  expect(proposals.need(app.store, proposal.id).status).toBe('withdrawn');
});
