import type { Core } from '../../kernel/core/core';
import type { Question } from '../model/question';
import { proposals } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { judge } from './judge';
import type { Board } from './rules/board';
import { dossiersOf, line, withWeekday, type Dossier } from './model-dossiers';
import { INSTRUCTIONS, readingSchema, type Reading } from './model-prompt';

/** With the instructions and the reply, a usual batch fits the 4,096 tokens that local servers often start with. */
const MOST_PER_BATCH = 6;
export const MOST_BATCH_CHARACTERS = 4000;
const MOST_PRIORITIES = 10;
const MOST_PAST_ANSWERS = 10;

const fits = (batch: Dossier[]): boolean =>
  batch.length <= MOST_PER_BATCH &&
  JSON.stringify(batch.map(({ record }) => record)).length <= MOST_BATCH_CHARACTERS;

/** The first `most` batches. A record that is larger than a batch goes alone. */
export function batchesOf(dossiers: Dossier[], most: number): Dossier[][] {
  const batches: Dossier[][] = [];
  for (const dossier of dossiers) {
    const last = batches.at(-1);
    if (last && fits([...last, dossier])) last.push(dossier);
    else if (batches.length < most) batches.push([dossier]);
    else break;
  }
  return batches;
}

function pastAnswers(store: Store) {
  const answered = `source = 'sweep' AND verb != 'ask' AND title != ''
    AND status IN ('approved', 'rejected') ORDER BY created_at DESC, id DESC LIMIT ${MOST_PAST_ANSWERS}`;
  return proposals.where(store, answered).map(({ title, status, verb }) => ({
    title: line(title),
    answer: status === 'rejected' ? 'kept' : verb === 'complete' ? 'completed' : 'dismissed',
  }));
}

export function questionAbout(store: Store, board: Board, batch: Dossier[]): Question<Reading> {
  const priorities = [
    ...board.priorityNotes.map(({ text }) => text),
    ...board.todos.filter(({ starred, done }) => starred && !done).map(({ description }) => description),
  ];
  return {
    instructions: INSTRUCTIONS,
    answer: readingSchema,
    context: {
      today: withWeekday(board.now.today),
      priorities: priorities.slice(0, MOST_PRIORITIES).map(line),
      pastAnswers: pastAnswers(store),
    },
    records: Object.fromEntries(batch.map(({ reminder, record }) => [reminder.id, record])),
  };
}

/** The first question that a sweep would now put to a newly connected model. */
export async function firstQuestion(core: Core): Promise<Question<Reading>> {
  const { board, verdicts } = await judge(core);
  const [batch = []] = batchesOf(await dossiersOf(core, board, verdicts), 1);
  return questionAbout(core.store, board, batch);
}
