import { onTestFinished } from 'vitest';
import { openTestApp } from './app.js';
import { startModelServer } from './model-server.js';

export async function testModelServer(options) {
  const model = await startModelServer(options);
  onTestFinished(model.close);
  return model;
}

/** The test app, connected to a loopback model as Settings would do it. */
export async function openModelApp({ server = 'llama.cpp', name = 'small', env, answer } = {}) {
  const model = await testModelServer({ answer });
  const app = await openTestApp({ env });
  await app.call('model.connect', { server, name, api: model.api });
  model.requests.length = 0;
  return {
    ...app,
    model,
    add: (title, fields) => app.run('items.add', { kind: 'reminder', description: title, ...fields }).id,
    sweep: () => app.call('sweep.run'),
    pending: () => app.run('proposals.list').rows.filter(({ row }) => row === 'proposal'),
  };
}
