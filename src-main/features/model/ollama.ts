import { MODEL_SERVERS, type ModelChoice } from '../../../src-shared/records/model';
import { fetchPatiently } from './fetch';

const LIST_MS = 3000;

/** The environment names no server, and Ollama can also be reached as “OpenAI-compatible”. */
export const isOllama = ({ server, api }: ModelChoice): boolean =>
  server === 'ollama' || new URL(api).port === new URL(MODEL_SERVERS.ollama.api).port;

const fullName = (name: string) =>
  (name.includes(':') ? name : `${name}:latest`).toLowerCase().replace(/^(?:.*\/)?library\//, '');

/**
 * Whether Ollama passes this model's requests on. A copy of a cloud model has no such tag, so its list is read.
 * Ollama can be on any port and chosen as any kind of server, so every server is asked.
 */
export async function isCloudModel(choice: ModelChoice): Promise<boolean> {
  if (/:(?:.*-)?cloud$/i.test(choice.name)) return true;
  try {
    const list = await fetchPatiently(new URL('api/tags', choice.api), {
      signal: AbortSignal.timeout(LIST_MS),
    });
    const { models } = (await list.json()) as { models: { name: string; remote_host?: string }[] };
    return models.some(({ name, remote_host }) => remote_host && fullName(name) === fullName(choice.name));
  } catch {
    // Connecting says what is wrong with a server that does not answer.
    return false;
  }
}
