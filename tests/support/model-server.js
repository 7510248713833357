// A loopback server that speaks OpenAI's Chat Completions and Anthropic's Messages, as their references describe them.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const PROTOCOLS = {
  '/v1/chat/completions': {
    keyOf: (headers) => headers.authorization?.replace(/^Bearer /, ''),
    isValid: ({ model, messages }) => Boolean(model) && Array.isArray(messages),
    error: (message) => ({ error: { message, type: 'invalid_request_error', param: null, code: null } }),
    reply: ({ model }, content, { finish = 'stop', ...more } = {}) => ({
      id: 'chatcmpl-1',
      object: 'chat.completion',
      created: 1_800_000_000,
      model,
      choices: [{ index: 0, message: { role: 'assistant', content, ...more }, finish_reason: finish }],
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    }),
  },
  '/v1/messages': {
    keyOf: (headers) => headers['x-api-key'],
    isValid: (body, headers) => Boolean(body.model && body.max_tokens && headers['anthropic-version']),
    error: (message) => ({ type: 'error', error: { type: 'api_error', message } }),
    // A model without native structured output is made to call a tool, whose input is the answer.
    reply: ({ model, tools }, text) => ({
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: [
        tools && text.startsWith('{')
          ? { type: 'tool_use', id: 'toolu_1', name: tools[0].name, input: JSON.parse(text) }
          : { type: 'text', text },
      ],
      stop_reason: tools && text.startsWith('{') ? 'tool_use' : 'end_turn',
      stop_sequence: null,
      usage: { input_tokens: 1, output_tokens: 1 },
    }),
  },
};

function dataIn({ messages }) {
  const { content } = messages.at(-1);
  return JSON.parse(typeof content === 'string' ? content : content[0].text);
}

/** An answer about a reminder, which by default quotes its title. */
export const reading = (record, finding, fields) => ({
  quote: record.title,
  why: `It is ${finding}.`,
  finding,
  duplicateOf: '',
  holdsUntil: '',
  ...fields,
});

/**
 * `answer(record, id)` gives the model's answer about each record. A test can replace it, or set `respond` to
 * take over the whole response. `respond` gets the means to answer, and may wait or never use them.
 */
export async function startModelServer({ key, answer = (record) => reading(record, 'live') } = {}) {
  const model = { requests: [], listed: [], answer, respond: ({ usual }) => usual() };
  const server = createServer(async (request, response) => {
    const protocol = PROTOCOLS[request.url];
    const send = (status, value) =>
      response
        .writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' })
        .end(JSON.stringify(value));
    // Ollama's own list of its models.
    if (request.url === '/api/tags') return send(200, { models: model.listed });
    if (!protocol || request.method !== 'POST') return send(404, { error: 'Not found' });
    const body = await json(request);
    const fail = (status, message) => send(status, protocol.error(message));
    if (!protocol.isValid(body, request.headers)) return fail(400, 'A required field is missing');
    const data = dataIn(body);
    const givenKey = protocol.keyOf(request.headers);
    model.requests.push({ path: request.url, key: givenKey, body, data });
    if (key && givenKey !== key) return fail(401, `Incorrect API key provided: ${givenKey}`);
    const say = (text, more) => send(200, protocol.reply(body, text, more));
    const answerFor = ([id, record]) => {
      if (id === 'check') return [id, { ready: true }];
      return [id, id.startsWith('TRIAL-') ? reading(record, 'live') : model.answer(record, id)];
    };
    const answers = () => JSON.stringify(Object.fromEntries(Object.entries(data.records).map(answerFor)));
    await model.respond({ usual: () => say(answers()), answers, say, send, fail, body, response });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.api = `http://127.0.0.1:${server.address().port}/v1`;
  model.env = { TEND_MODEL_API: model.api, TEND_MODEL_NAME: 'small' };
  model.sentIds = () => model.requests.flatMap(({ data }) => Object.keys(data.records));
  model.close = () => server.close().closeAllConnections();
  return model;
}
