// The only file that uses the AI SDK.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, generateText, jsonSchema, Output } from 'ai';
import * as z from 'zod';
import { AppError, messageOf } from '../../../src-shared/errors';
import { oneLine, shorten } from '../../../src-shared/text';
import { connectionCause, networkFailureIn } from '../../platform/network/failure';
import { routeTo } from './address';
import type { Endpoint } from './connection';
import { fetchPatiently } from './fetch';
import { isOllama } from './ollama';
import type { Question } from './question';
import { readReply } from './reply';

// The SDK prints its warnings to standard output, which belongs to the command line's JSON and to MCP.
globalThis.AI_SDK_LOG_WARNINGS = false;

const ANTHROPIC_OUTPUT_TOKENS = 8192;
/** vLLM refuses a request unless this and the prompt together fit its context. */
const LOCAL_OUTPUT_TOKENS = 2000;

const isHosted = ({ api }: Endpoint) => routeTo(api) === 'encrypted';

/**
 * Given only a model's name, the SDK would use its maker's gateway. Given no address or key, it would take
 * them from the environment. So it always gets a provider that has both.
 */
function modelAt({ server, api, name, token }: Endpoint, fetcher: typeof fetch) {
  const settings = { baseURL: api, apiKey: token ?? '', fetch: fetcher };
  if (server === 'anthropic') return createAnthropic(settings)(name);
  return createOpenAICompatible({ ...settings, name: 'tend', supportsStructuredOutputs: true })(name);
}

/** What a server is asked beyond the plainest request, which every server takes but fewer answer well. */
function preferences(endpoint: Endpoint) {
  const thinking = isOllama(endpoint) && { reasoningEffort: 'none' };
  return {
    providerOptions: { tend: { strictJsonSchema: true, ...thinking } },
    // Hosted models that reason refuse both of these.
    ...(!isHosted(endpoint) && { maxOutputTokens: LOCAL_OUTPUT_TOKENS, temperature: 0 }),
  };
}

function settingsFor(endpoint: Endpoint, isPlain: boolean) {
  if (endpoint.server === 'anthropic') return { maxOutputTokens: ANTHROPIC_OUTPUT_TOKENS };
  return isPlain ? { providerOptions: { tend: { strictJsonSchema: false } } } : preferences(endpoint);
}

function generate(
  endpoint: Endpoint,
  { instructions, answer, context, records }: Question<unknown>,
  fetcher: typeof fetch,
  { isPlain = false, abortSignal }: { isPlain?: boolean; abortSignal?: AbortSignal } = {},
) {
  // With a required key for each record, a server that enforces the schema cannot let the model skip one.
  const reply = z.strictObject(Object.fromEntries(Object.keys(records).map((id) => [id, answer])));
  const schema = z.toJSONSchema(reply, {
    target: 'draft-7',
    override: ({ jsonSchema: part }) => {
      // Some hosted servers refuse a strict schema that limits a length. Tend checks lengths in any case.
      if (isHosted(endpoint)) part.minLength = part.maxLength = undefined;
    },
  }) as Parameters<typeof jsonSchema>[0];
  const output = Output.object({ schema: jsonSchema(schema), name: 'answers' });
  return generateText({
    model: modelAt(endpoint, fetcher),
    system: instructions,
    prompt: JSON.stringify({ ...context, records }),
    // The SDK would throw away a reply that is more than bare JSON, so `readReply` reads it instead.
    output: { ...output, parseCompleteOutput: () => Promise.resolve(null) },
    ...settingsFor(endpoint, isPlain),
    abortSignal,
    // The SDK's retries would also keep the user waiting for a local server that is not running.
    maxRetries: 0,
    experimental_telemetry: { isEnabled: false },
  });
}

/** Asks again in the plainest way if the server refuses Tend's preferences, or if they cut the reply off. */
async function replyTo(endpoint: Endpoint, question: Question<unknown>, abortSignal: AbortSignal) {
  const ask = (isPlain: boolean) => generate(endpoint, question, fetchPatiently, { isPlain, abortSignal });
  if (endpoint.server === 'anthropic') return ask(true);
  try {
    const reply = await ask(false);
    if (reply.finishReason !== 'length' || isHosted(endpoint)) return reply;
  } catch (error) {
    if (!APICallError.isInstance(error) || ![400, 422].includes(error.statusCode ?? 0)) throw error;
  }
  return ask(true);
}

/** The SDK knows one form of error. Gemini wraps it in a list, and LM Studio gives a bare sentence. */
function complaintIn(error: unknown): string {
  const body = APICallError.isInstance(error) && !error.data ? error.responseBody : undefined;
  const sentence = /"(?:message|error|detail)"\s*:\s*"((?:[^"\\]|\\.){1,2000})/.exec(body ?? '')?.[1];
  if (sentence) return sentence.replace(/\\n/g, ' ').replace(/\\(["\\/])/g, '$1');
  return body && !/^\s*[<{[]/.test(body) ? body : messageOf(error);
}

function explain(error: unknown, { api, token }: Endpoint): string {
  const server = `The model’s server at ${new URL(api).host}`;
  // A server may repeat the key in its complaint, and these words are stored and shown.
  const words = token ? complaintIn(error).replaceAll(token, '…') : complaintIn(error);
  const said = shorten(oneLine(words), 200).replace(/\.$/, '');
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  if (status === undefined) return `${server} could not be reached, because ${connectionCause(error)}.`;
  if (status === 401 || status === 403)
    return `${server} ${token ? 'refused the key' : 'asks for a key'} (${status}).`;
  if (status >= 400) return `${server} answered with error ${status}${said && ` (${said})`}.`;
  if (status >= 300) return `${server} redirected the request, and Tend sends only to the saved address.`;
  return `${server} sent something other than a model’s reply. Check the address, which usually ends in /v1.`;
}

export async function send<Answer>(
  endpoint: Endpoint,
  question: Question<Answer>,
  { signal, seconds }: { signal: AbortSignal; seconds: number },
): Promise<Map<string, Answer>> {
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const reply = await replyTo(endpoint, question, AbortSignal.any([signal, timeout])).catch(
    (error: unknown) => {
      if (signal.aborted) throw new AppError('unavailable', 'Its reading was cancelled.');
      if (timeout.aborted)
        throw new AppError('unavailable', `The model did not answer within ${seconds} seconds.`);
      throw new AppError('unavailable', networkFailureIn(error)?.message ?? explain(error, endpoint));
    },
  );
  return readReply(endpoint.name, question, reply);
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
