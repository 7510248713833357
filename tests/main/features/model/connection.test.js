import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { checkedAddress } from '../../../../src-main/features/model/address';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { openModelApp, testModelServer } from '../../../support/model-app.js';
import { reading } from '../../../support/model-server.js';
import { needsThrowawayKeyring } from '../../../support/system.js';
import { pour } from '../../../support/pour.js';

const KEY = 'sk-test-4f9c1d';
const POLISH = 'Oddać wiertarkę sąsiadowi';

describe.each([
  ['openai-compatible', 'small', '/v1/chat/completions'],
  ['anthropic', 'claude-sonnet-4-5', '/v1/messages'],
  ['anthropic', 'claude-3-haiku-20240307', '/v1/messages'],
])('%s with %s', (server, name, path) => {
  test('the preview sends nothing, and shows exactly what is then sent', async () => {
    const model = await testModelServer({ key: KEY, answer: (record) => reading(record, 'done') });
    const app = await openTestApp();
    app.run('items.add', { kind: 'reminder', description: POLISH });
    const choice = { server, name, api: model.api };
    const { url, route, bodies } = await app.call('model.preview', choice);
    expect([new URL(url).pathname, route, model.requests]).toEqual([path, 'this-computer', []]);
    expect(bodies.sweep).toContain(POLISH);

    await app.call('model.connect', { ...choice, token: KEY, keeping: 'memory' });
    const { items } = await app.call('sweep.run');
    expect(model.requests.map(({ body }) => JSON.stringify(body))).toEqual([bodies.check, bodies.sweep]);
    expect(items).toMatchObject([{ outcome: 'propose-complete', byModel: true }]);
  });

  test.each([
    ['an error', ({ fail }) => fail(529, 'Overloaded'), /error 529 \(Overloaded\)/],
    ['a web page', ({ response }) => response.end('<html>'), /other than a model’s reply/],
    [
      'a dropped connection',
      ({ response }) => response.destroy(),
      /could not be reached, because it hung up/,
    ],
    ['an endless reply', ({ response }) => pour(response), /over the limit of 4 MB/],
    ['silence', () => {}, /did not answer within 0.2 seconds/],
    ['half a reply', ({ response }) => response.write('{"id":'), /did not answer within 0.2 seconds/],
  ])('after %s the rules’ verdicts stand, and the next sweep asks again', async (_what, respond, problem) => {
    const app = await openModelApp({ server, name });
    app.add('Ski trip paperwork', { checklist: [{ title: 'Sign', done: true }] });
    for (let count = 0; count < 8; count++) app.add(`${POLISH} ${count}`);
    const usual = app.model.respond;
    app.model.respond = respond;
    if (problem.source.includes('seconds')) app.core.env.TEND_MODEL_TIMEOUT = '0.2';
    const { model, items } = await app.sweep();
    expect(model).toMatchObject({ requests: 1, unanswered: 9, problem: expect.stringMatching(problem) });
    expect(items[0]).toMatchObject({ outcome: 'auto-complete', byModel: false });
    expect(app.run('model.status').problem).toBe(model.problem);

    app.model.respond = usual;
    delete app.core.env.TEND_MODEL_TIMEOUT;
    expect((await app.sweep()).model).toMatchObject({ answered: 8, problem: null });
    expect(app.run('model.status').problem).toBeNull();
  });

  test('prose instead of JSON is a failure that holds up no other batch, and is not saved', async () => {
    const app = await openModelApp({ server, name });
    for (let count = 0; count < 8; count++) app.add(`${POLISH} ${count}`);
    app.model.respond = ({ say, usual }) => (app.model.requests.length === 1 ? say('Closed it!') : usual());
    expect((await app.sweep()).model).toMatchObject({ answered: 2, dropped: 0, unanswered: 6 });
    expect(app.run('model.status').problem).toMatch(/not in the shape/);
    expect((await app.sweep()).model).toMatchObject({ requests: 1, answered: 8, problem: null });
  });

  test.each([429, 529])('a server that is busy (%i) is asked twice more', async (status) => {
    const app = await openModelApp({ server, name });
    app.add(POLISH);
    app.model.respond = ({ fail, usual }) => (app.model.requests.length < 3 ? fail(status, 'Busy') : usual());
    expect((await app.sweep()).model).toMatchObject({ answered: 1, problem: null });
  });

  test('a wrong key is named as the cause, never repeated, and nothing is saved', async () => {
    const model = await testModelServer({ key: KEY });
    const app = await openTestApp();
    const connect = () => app.call('model.connect', { server, name, api: model.api, token: 'sk-wrong' });
    await expect(connect()).rejects.toThrow(/^[^-]*refused the key \(401\)\.$/);
    expect(app.run('model.status')).toBeNull();
  });

  test('the SDK takes no key or address from the environment, and follows no redirect', async () => {
    const other = await testModelServer();
    for (const variable of ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'AI_GATEWAY_API_KEY'])
      vi.stubEnv(variable, KEY);
    vi.stubEnv('ANTHROPIC_BASE_URL', other.api);
    const app = await openModelApp({ server, name });
    app.add(POLISH);
    const location = new URL(path, other.api).href;
    app.model.respond = ({ response }) => response.writeHead(307, { location }).end();
    const { model } = await app.sweep().finally(vi.unstubAllEnvs);
    expect(model.problem).toMatch(/redirected/);
    expect([app.model.requests.map(({ key }) => key || null), other.requests]).toEqual([[null], []]);
  });
});

test('no model is used until one is connected, and an assistant cannot connect one', async () => {
  const model = await testModelServer();
  const app = await openTestApp({ env: { TEND_MODEL_NAME: 'small', TEND_MODEL_TOKEN: KEY } });
  app.run('items.add', { kind: 'reminder', description: POLISH });
  expect((await app.call('sweep.run')).model).toBeNull();
  const choice = { server: 'ollama', name: 'small', api: model.api };
  for (const name of ['model.connect', 'model.preview', 'model.use', 'model.disconnect', 'model.status'])
    await expect(app.call(name, choice, 'agent')).rejects.toMatchObject({ code: 'forbidden' });
  expect(model.requests).toEqual([]);
});

test('a key is kept in the keychain, and goes only to the address that it was given for', async () => {
  needsThrowawayKeyring();
  const [saved, other] = [await testModelServer({ key: KEY }), await testModelServer()];
  const home = scratchFolder();
  const sweepWith = async (env) => {
    const app = await openTestApp({ home, env });
    app.run('items.add', { kind: 'reminder', description: POLISH });
    await app.call('sweep.run');
    return app;
  };
  const first = await openTestApp({ home });
  await first.call('model.connect', {
    server: 'openai-compatible',
    name: 'small',
    api: saved.api,
    token: KEY,
  });
  await sweepWith({ TEND_MODEL_TOKEN: 'sk-for-another-address' });
  await sweepWith(other.env);
  expect(saved.requests.map(({ key }) => key)).toEqual([KEY, KEY]);
  expect(other.requests.map(({ key }) => key)).toEqual([undefined]);
  for (const file of readdirSync(home).filter((name) => name.startsWith('tend.db')))
    expect(readFileSync(join(home, file)).includes(KEY)).toBe(false);

  await first.call('model.disconnect');
  await sweepWith({});
  expect(saved.requests).toHaveLength(2);
});

test.each([
  ['http://models.invalid/v1', /only over https/],
  ['http://127.0.0.1.invalid/v1', /only over https/],
  ['https://me:secret@models.invalid/v1', /cannot hold a password/],
  ['https://models.invalid/v1?key=secret', /cannot hold a password/],
  ['localhost:8080', /must start with http/],
])('a key is not for %s', (api, problem) => {
  expect(() => checkedAddress(api, true)).toThrow(problem);
});

test('the command line takes its model from the environment, and says how it went', async () => {
  const model = await testModelServer({ key: KEY, answer: (record) => reading(record, 'overdue') });
  const home = scratchFolder();
  const tend = commandLine(home, { env: { ...model.env, TEND_MODEL_TOKEN: KEY } });
  await tend.json('add', `remind me "${POLISH}"`);
  expect((await tend.json('sweep')).model).toMatchObject({ name: 'small', requests: 1, answered: 1 });
  expect((await tend('sweep')).stdout).toContain('The model small answered for 1 reminder.');
  expect((await tend('model')).stdout).toContain(`small at ${model.api}, from the environment.`);

  const unnamed = commandLine(home, { env: { TEND_MODEL_API: model.api } });
  expect((await unnamed('sweep')).stdout).toMatch(/TEND_MODEL_NAME is not\. The rules’ verdict stands/);
  expect(model.requests).toHaveLength(1);
});
