import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { socketPlace } from '../../../../src-main/doors/socket/path';
import { serveSocket } from '../../../../src-main/doors/socket/server';
import { contract } from '../../../../src-shared/contract';
import { openTestApp } from '../../../support/app.js';

async function serve() {
  const app = await openTestApp();
  onTestFinished((await serveSocket(app.core, { home: app.home, show() {} })).close);
  const send = (method, path, body) =>
    new Promise((resolve, reject) => {
      const options = {
        socketPath: socketPlace(app.home).path,
        method,
        path,
        headers: { 'x-actor': 'human' },
      };
      request(options, async (response) =>
        resolve({ status: response.statusCode, ...(await json(response)) }),
      )
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  return { ...app, send };
}

test('the routes answer with the board’s shapes, codes and version', async () => {
  const { run, send } = await serve();
  run('items.add', { description: 'Boiler', status: '[BLOCKED] parts', starred: true });
  run('items.add', { kind: 'reminder', description: 'Pay', todoId: 'TODO-1', domain: 'life' });
  const { version, reminders } = await send('GET', '/api/reminders?status=open&domain=life');
  expect(Object.keys(reminders[0]).sort()).toEqual([
    'caseId',
    'createdAt',
    'domain',
    'id',
    'status',
    'title',
    'updatedAt',
  ]);
  expect(await send('GET', '/api/reminders/REM-1')).toMatchObject({ status: 200, messages: [], version });
  expect(await send('GET', '/api/cases/TODO-1')).toMatchObject({ case: { status: 'waiting_for_input' } });
  expect(await send('GET', '/api/priorities')).toMatchObject({
    priorities: [],
    starred: [{ id: 'TODO-1' }],
    version,
  });

  const patch = (body) => send('PATCH', '/api/reminders/REM-1', body);
  expect(await patch({ status: 'gone' })).toMatchObject({
    status: 400,
    error: expect.stringContaining('status'),
  });
  expect(await patch({ status: 'done', expectedVersion: version - 1 })).toMatchObject({ status: 409 });
  expect(await patch({ status: 'done', expectedVersion: version })).toMatchObject({
    status: 200,
    version: version + 1,
  });
  expect(run('history.list')[0].actor).toBe('agent');

  run('items.remove', { ids: ['TODO-1'] });
  for (const path of ['/api/cases/TODO-1', '/api/reminders/REM-2'])
    expect((await send('GET', path)).status).toBe(404);
  expect((await send('DELETE', '/api/reminders/REM-1')).status).toBe(404);
});

test('an assistant is refused whatever is the user’s alone', async () => {
  const { send } = await serve();
  const guarded =
    /^(?:proposals\.(?:approve|reject|edit)|sweep\.(?:answer|close$|markSeen)|trash\.|settings\.|history\.|folder\.|import\.|export\.|backups\.)|\.(?:connect|disconnect|consent|perform|createIssue|remove)$|^lists\.create$/;
  const names = Object.keys(contract).filter((name) => guarded.test(name));
  expect(names.length).toBeGreaterThan(20);
  for (const name of names)
    expect([name, (await send('POST', `/agent/${name}`, {})).status]).toEqual([name, 403]);
});
