// Where real servers depart from OpenAI's reference.
import { expect, test } from 'vitest';
import { checkQuestion } from '../../../../src-main/features/model/check';
import { requestFor } from '../../../../src-main/features/model/sdk';
import { titleQuestion } from '../../../../src-main/features/model/title';
import { openTestApp } from '../../../support/app.js';
import { openModelApp, testModelServer } from '../../../support/model-app.js';

const refusing =
  (isRefused) =>
  ({ body, fail, usual }) =>
    isRefused(body) ? fail(400, 'Unsupported value') : usual();

test.each([
  ['answers in its reasoning', ({ say, answers }) => say('', { reasoning_content: answers() })],
  ['fences its JSON', ({ say, answers }) => say(`Here {it} is:\n\`\`\`json\n${answers()}\n\`\`\``)],
  ['thinks aloud first', ({ say, answers }) => say(`<think>Is it {"a":1}?</think>\n${answers()}`)],
  [
    'reasons before it answers in its reasoning',
    ({ say, answers }) => say('\n', { reasoning_content: `Like {"id": {...}}, 5" long:\n${answers()}` }),
  ],
  ['marks its thoughts in another way', ({ say, answers }) => say(`[THINK]{"a":1}[/THINK]${answers()}`)],
  ['adds a remark', ({ say, answers }) => say(`${answers()}\nI left {holdsUntil} empty.`)],
  ['wraps its answers', ({ say, answers }) => say(`{"answers":${answers()}}`)],
  ['has a small context', refusing((body) => body.max_tokens > 1000)],
  ['refuses a temperature', refusing((body) => 'temperature' in body)],
  ['cannot stop thinking', refusing((body) => 'reasoning_effort' in body)],
  [
    'thinks past the cap',
    ({ body, say, usual }) => (body.max_tokens ? say('', { finish: 'length' }) : usual()),
  ],
])('a server that %s connects and is understood', async (_what, respond) => {
  const app = await openModelApp();
  app.model.respond = respond;
  await app.call('model.connect', { server: 'ollama', name: 'small', api: app.model.api });
  app.add('Oddać wiertarkę sąsiadowi');
  expect((await app.sweep()).model).toMatchObject({ answered: 1, problem: null });
});

test.each([
  [({ send }) => send(400, [{ error: { code: 400, message: 'Key sk-1 is "odd"' } }]), '(Key … is "odd")'],
  [({ send }) => send(404, { error: 'No models loaded' }), '(No models loaded)'],
  [({ response }) => response.writeHead(502).end('<html>sk-1</html>'), '(Bad Gateway)'],
  [({ say }) => say('{"check":', { finish: 'length' }), 'was cut off'],
  [({ say, answers }) => say(`<think>${answers()}</think>I cannot say.`), 'not in the shape'],
  [({ say }) => say('{"ready":true}'), 'not in the shape'],
])('a failure names its cause (%#)', async (respond, cause) => {
  const [app, model] = [await openTestApp(), await testModelServer()];
  model.respond = respond;
  const choice = { server: 'lm-studio', name: 'small', api: model.api, token: 'sk-1' };
  await expect(app.call('model.connect', choice)).rejects.toThrow(cause);
});

test.each([
  ['gpt-oss:120b-cloud', 'ollama-cloud'],
  ['glm-4.6:cloud', 'ollama-cloud'],
  ['copy', 'ollama-cloud'],
  ['library/Copy', 'ollama-cloud'],
  ['word-cloud', 'this-computer'],
  ['qwen3:8b', 'this-computer'],
])('the route to Ollama’s %s is %s', async (name, route) => {
  const [app, model] = [await openTestApp(), await testModelServer()];
  model.listed = [{ name: 'qwen3:8b' }, { name: 'copy:latest', remote_host: 'https://ollama.com:443' }];
  for (const server of ['ollama', 'openai-compatible', 'anthropic'])
    expect(await app.call('model.preview', { server, name, api: model.api })).toMatchObject({ route });
});

test('a model whose context cannot hold a sweep’s batch is refused when it is connected', async () => {
  const [app, model] = [await openTestApp(), await testModelServer()];
  model.respond = ({ body, fail, usual }) =>
    JSON.stringify(body.messages).length > 8000 ? fail(400, 'Over the context length') : usual();
  const choice = { server: 'lm-studio', name: 'small', api: model.api };
  await expect(app.call('model.connect', choice)).rejects.toThrow('Over the context length');
  expect(Object.keys(model.requests[0].data.records)).toHaveLength(6);
  expect(app.run('model.status')).toBeNull();
});

test('Ollama is told not to think, and a hosted server gets a strict schema without lengths', async () => {
  const bodyFor = async (server, api, question) =>
    (await requestFor({ server, api, name: 'm' }, question)).body;
  const local = JSON.parse(await bodyFor('ollama', 'http://127.0.0.1:1/v1', checkQuestion()));
  expect(local).toMatchObject({ reasoning_effort: 'none', max_tokens: 2000 });
  const hosted = await bodyFor('openai-compatible', 'https://models.invalid/v1', titleQuestion('Text'));
  expect(hosted).toContain('"strict":true');
  expect(hosted).not.toMatch(/maxLength|temperature|max_tokens|reasoning_effort/);
});
