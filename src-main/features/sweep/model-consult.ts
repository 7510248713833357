// The model's part in a sweep has two steps. `consult` sends what is new and saves the answers. `applyReadings`
// then uses only saved answers, so the sweep can start again after an edit without waiting for the network.
import { AppError } from '../../../src-shared/errors';
import type { ModelChoice, ModelReport } from '../../../src-shared/records/model';
import type { ReadingProgress, Verdict } from '../../../src-shared/records/sweep';
import type { Core } from '../../kernel/core/core';
import { askModel } from '../model/ask';
import { reportProblem } from '../model/connection';
import { UnreadableReply } from '../model/reply';
import { pacer } from '../../platform/pace';
import type { Judged } from './judge';
import { combine } from './model-combine';
import { dossiersOf, type Dossier } from './model-dossiers';
import { batchesOf, questionAbout } from './model-question';
import { savedReading, saveReading } from './model-readings';

const MOST_REQUESTS = 30;
/** An unreadable reply may be due to its batch, which must not keep all later ones from being read. */
const MOST_UNREADABLE = 3;

/** How the caller follows the model's reading, and stops it. */
export interface Following {
  cancel: AbortSignal;
  onProgress: (progress: ReadingProgress | null) => void;
}

export type Consulted = Pick<ModelReport, 'requests' | 'problem'>;

/** Stops at the first request that fails, since the others would most likely keep the user waiting in vain. */
export async function consult(
  core: Core,
  model: ModelChoice,
  { board, verdicts }: Judged,
  { cancel, onProgress }: Following,
): Promise<Consulted> {
  const pace = pacer();
  const { today } = board.now;
  const unsent: Dossier[] = [];
  for (const dossier of await dossiersOf(core, board, verdicts)) {
    if (savedReading(core.store, model, dossier, today) === undefined) unsent.push(dossier);
    await pace();
  }
  const batches = batchesOf(unsent, MOST_REQUESTS);
  const total = batches.flat().length;
  let requests = 0;
  const unreadable: string[] = [];
  const passOver = (error: unknown) => {
    if (!(error instanceof UnreadableReply) || unreadable.push(error.message) === MOST_UNREADABLE)
      throw error;
  };
  try {
    for (const batch of batches) {
      onProgress({ done: batches.slice(0, requests++).flat().length, total });
      const question = questionAbout(core.store, board, batch);
      const answers = await askModel(core, 'sweep', question, cancel).catch(passOver);
      if (!answers) continue;
      await core.bookkeep((store) => {
        for (const dossier of batch)
          saveReading(store, model, dossier, answers.get(dossier.reminder.id), today);
      });
    }
  } catch (error) {
    // When Tend quits, the whole sweep waits for the next start, so that nothing closes for want of a reading.
    if (!(error instanceof AppError) || core.closing.aborted) throw error;
    return { requests, problem: error.message };
  } finally {
    if (requests > 0) onProgress(null);
  }
  if (unreadable[0]) {
    await reportProblem(core, unreadable[0]);
    return { requests, problem: unreadable[0] };
  }
  const limited = `A sweep makes at most ${MOST_REQUESTS} requests, and the next one reads on.`;
  return { requests, problem: total < unsent.length ? limited : null };
}

export type ReadingCounts = Pick<ModelReport, 'answered' | 'dropped' | 'unanswered'>;

export async function applyReadings(
  core: Core,
  model: ModelChoice,
  { board, verdicts }: Judged,
): Promise<{ verdicts: Verdict[]; counts: ReadingCounts }> {
  const pace = pacer();
  const counts = { answered: 0, dropped: 0, unanswered: 0 };
  const combined = new Map(verdicts.map((verdict) => [verdict.id, verdict]));
  // Newer reminders come first, so the verdict on one that supersedes another is already known.
  for (const dossier of await dossiersOf(core, board, verdicts)) {
    const reading = savedReading(core.store, model, dossier, board.now.today);
    counts[reading ? 'answered' : reading === null ? 'dropped' : 'unanswered']++;
    await pace();
    if (!reading) continue;
    const verdict = combine(dossier.verdict, reading, dossier.reminder, board.now);
    const witness = combined.get(verdict.witness ?? '');
    // A reminder is not given up in favour of one that is itself proposed for closing.
    if (!witness?.outcome.startsWith('propose')) combined.set(verdict.id, verdict);
  }
  return { verdicts: [...combined.values()], counts };
}
