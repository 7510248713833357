import { plural } from '../text';
import type { TokenKeeping } from './accounts';

/** The servers that Settings offers, each with its usual address. All but Anthropic speak OpenAI's protocol. */
export const MODEL_SERVERS = {
  ollama: { label: 'Ollama', api: 'http://localhost:11434/v1' },
  'llama.cpp': { label: 'llama.cpp', api: 'http://localhost:8080/v1' },
  'lm-studio': { label: 'LM Studio', api: 'http://localhost:1234/v1' },
  'openai-compatible': { label: 'OpenAI-compatible', api: 'https://api.openai.com/v1' },
  anthropic: { label: 'Anthropic', api: 'https://api.anthropic.com/v1' },
} as const;
export type ModelServer = keyof typeof MODEL_SERVERS;

/** What Tend asks a model about. The user can switch off each by itself. */
export const MODEL_USES = ['sweep', 'lists', 'titles'] as const;
export type ModelUse = (typeof MODEL_USES)[number];

/** Which model is asked, and where. */
export interface ModelChoice {
  server: ModelServer;
  api: string;
  name: string;
}

/** What the renderer is told about the connection. It never receives the key. */
export interface ModelStatus extends ModelChoice {
  fromEnvironment: boolean;
  /** Set when the key was kept in memory, and Tend has quit since. */
  lost?: true;
  /** Where the key is kept, or null when the server needs none. */
  keeping: TokenKeeping | null;
  uses: ModelUse[];
  /** Why the latest request failed. It clears with the next that gets through. */
  problem: string | null;
}

/** The requests that Tend would make, built by the code that sends them. */
export interface ModelPreview {
  url: string;
  route: 'this-computer' | 'ollama-cloud' | 'encrypted' | 'unencrypted';
  /** The JSON body of each kind of request. `check` is the one that connecting sends. */
  bodies: Record<ModelUse | 'check', string>;
}

/** The model's part in one sweep. The three counts of reminders add up to those that were for it to read. */
export interface ModelReport {
  name: string;
  requests: number;
  /** Reminders with an answer that passed Tend's checks, from this run or an earlier one. */
  answered: number;
  /** Reminders whose answer was malformed or quoted words that are not in the record. */
  dropped: number;
  unanswered: number;
  /** Why the model was not asked about everything: a failure, the limit of a run, or Cancel. */
  problem: string | null;
}

export function modelReportInWords({ name, answered, dropped, unanswered, problem }: ModelReport): string {
  return [
    `The model ${name} answered for ${plural(answered, 'reminder')}.`,
    dropped > 0 && `Tend dropped ${plural(dropped, 'answer')} that failed its checks.`,
    problem,
    dropped + unanswered > 0 && `The rules’ verdict stands for ${plural(dropped + unanswered, 'reminder')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
