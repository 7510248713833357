import { AppError } from '../../../src-shared/errors';
import type { ModelUse } from '../../../src-shared/records/model';
import type { Core } from '../../kernel/core/core';
import { endpointFor, reportProblem, type Endpoint } from './connection';
import type { Question } from './question';

const USUAL_SECONDS = 90;
/** Node's `fetch` itself gives up on a server that has been silent for this long. */
const MOST_SECONDS = 300;

function timeoutSeconds({ env }: Core): number {
  const seconds = Number(env.TEND_MODEL_TIMEOUT || USUAL_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new AppError('bad-input', `TEND_MODEL_TIMEOUT must be a number of seconds, up to ${MOST_SECONDS}.`);
}

/** Asks a model that need not be the connected one. */
export async function askAt<Answer>(
  core: Core,
  endpoint: Endpoint,
  question: Question<Answer>,
  signal = core.closing,
): Promise<Map<string, Answer>> {
  // The SDK is large, and most runs of Tend never need it.
  const { send } = await import('./sdk');
  return send(endpoint, question, { signal, seconds: timeoutSeconds(core) });
}

/**
 * Asks the connected model, and returns its answers by the id of their record. An answer that is missing or
 * does not fit the schema is left out. A request that fails throws an `AppError` that names the cause.
 */
export async function askModel<Answer>(
  core: Core,
  use: ModelUse,
  question: Question<Answer>,
  cancel?: AbortSignal,
): Promise<Map<string, Answer>> {
  const signal = cancel ? AbortSignal.any([cancel, core.closing]) : core.closing;
  try {
    const answers = await askAt(core, await endpointFor(core, use), question, signal);
    await reportProblem(core, null);
    return answers;
  } catch (error) {
    if (error instanceof AppError && !signal.aborted) await reportProblem(core, error.message);
    throw error;
  }
}

/** For a use that does without the model when it fails. Settings shows the cause. */
export function noAnswers(error: unknown): Map<string, never> {
  if (error instanceof AppError) return new Map<string, never>();
  throw error;
}
