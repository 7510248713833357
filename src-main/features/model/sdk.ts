// The only file that uses the AI SDK.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, generateText, jsonSchema, NoObjectGeneratedError, Output } from 'ai';
import * as z from 'zod';
import { AppError, messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { oneLine, shorten } from '../../../src-shared/text';
import { networkFetch } from '../../platform/network/connect';
import { connectionCause, networkFailureIn } from '../../platform/network/failure';
import { withinLimit } from '../../platform/network/read-body';
import { routeTo } from './address';
import type { Endpoint } from './connection';
import type { Question } from './question';

// The SDK prints its warnings to standard output, which belongs to the command line's JSON and to MCP.
globalThis.AI_SDK_LOG_WARNINGS = false;

const MOST_OUTPUT_TOKENS = 8192;

/**
 * Given only a model's name, the SDK would use its maker's gateway. Given no address or key, it would take
 * them from the environment. So it always gets a provider that has both.
 */
function modelAt({ server, api, name, token }: Endpoint, fetcher: typeof fetch) {
  const settings = { baseURL: api, apiKey: token ?? '', fetch: fetcher };
  if (server === 'anthropic') return createAnthropic(settings)(name);
  return createOpenAICompatible({ ...settings, name: 'tend', supportsStructuredOutputs: true })(name);
}

/**
 * Hosted servers get the plainest request. Some refuse a temperature or `max_tokens`, and some refuse a strict
 * schema that limits the length of a text.
 */
function settingsFor({ server, api }: Endpoint) {
  if (server === 'anthropic') return { maxOutputTokens: MOST_OUTPUT_TOKENS };
  if (routeTo(api) === 'encrypted') return { providerOptions: { tend: { strictJsonSchema: false } } };
  return { maxOutputTokens: MOST_OUTPUT_TOKENS, temperature: 0 };
}

/** Resolves to the model's reply as unchecked JSON, or to null when the reply is not JSON. */
async function generate(
  endpoint: Endpoint,
  { instructions, answer, context, records }: Question<unknown>,
  fetcher: typeof fetch,
  abortSignal?: AbortSignal,
): Promise<unknown> {
  // With a required key for each record, a server that enforces the schema cannot let the model skip one.
  const reply = z.strictObject(Object.fromEntries(Object.keys(records).map((id) => [id, answer])));
  const schema = z.toJSONSchema(reply, { target: 'draft-7' }) as Parameters<typeof jsonSchema>[0];
  try {
    const { text } = await generateText({
      model: modelAt(endpoint, fetcher),
      system: instructions,
      prompt: JSON.stringify({ ...context, records }),
      output: Output.object({ schema: jsonSchema(schema), name: 'answers' }),
      ...settingsFor(endpoint),
      abortSignal,
      maxRetries: 0,
      experimental_telemetry: { isEnabled: false },
    });
    return JSON.parse(text);
  } catch (error) {
    if (NoObjectGeneratedError.isInstance(error) || error instanceof SyntaxError) return null;
    throw error;
  }
}

function explain(error: unknown, { api, token }: Endpoint): string {
  const server = `The model’s server at ${new URL(api).host}`;
  // A server may repeat the key in its complaint, and these words are stored and shown.
  const words = token ? messageOf(error).replaceAll(token, '…') : messageOf(error);
  const said = shorten(oneLine(words), 200).replace(/\.$/, '');
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  if (status === undefined) return `${server} could not be reached, because ${connectionCause(error)}.`;
  if (status === 401 || status === 403)
    return `${server} ${token ? 'refused the key' : 'asks for a key'} (${status}).`;
  if (status >= 400) return `${server} answered with error ${status}${said && ` (${said})`}.`;
  if (status >= 300) return `${server} redirected the request, and Tend sends only to the saved address.`;
  return `${server} sent something other than a model’s reply. Check the address, which usually ends in /v1.`;
}

/** A redirect could take the key and the user's text to an address that the user never saw. */
const fetchWithoutRedirects: typeof fetch = (url, init) =>
  networkFetch(url as string, { ...init, redirect: 'manual' }).then((response) =>
    withinLimit(response, LIMITS.modelReplyBytes),
  );

export async function send<Answer>(
  endpoint: Endpoint,
  question: Question<Answer>,
  { signal, seconds }: { signal: AbortSignal; seconds: number },
): Promise<Map<string, Answer>> {
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  let reply: unknown;
  try {
    reply = await generate(endpoint, question, fetchWithoutRedirects, AbortSignal.any([signal, timeout]));
  } catch (error) {
    if (signal.aborted) throw new AppError('unavailable', 'Its reading was cancelled.');
    if (timeout.aborted)
      throw new AppError('unavailable', `The model did not answer within ${seconds} seconds.`);
    throw new AppError('unavailable', networkFailureIn(error)?.message ?? explain(error, endpoint));
  }
  // Each answer is checked by itself, so that one bad answer does not cost the others.
  const answers = new Map<string, Answer>();
  for (const id of Object.keys(question.records)) {
    const checked = question.answer.safeParse((reply as Record<string, unknown> | null)?.[id]);
    if (checked.success) answers.set(id, checked.data);
  }
  return answers;
}

/** The request that `send` would make. It is caught on its way out of the SDK, and never reaches the network. */
export function requestFor(
  endpoint: Endpoint,
  question: Question<unknown>,
): Promise<{ url: string; body: string }> {
  return new Promise((resolve, reject) => {
    const catchRequest: typeof fetch = (url, init) => {
      resolve({ url: url as string, body: init?.body as string });
      return Promise.reject(new Error('A preview is not sent.'));
    };
    generate(endpoint, question, catchRequest).catch(reject);
  });
}
