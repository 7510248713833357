import type { SweepRun } from '../records/sweep';
import { plural } from '../text';

/** Says that the weekly review has questions for the user, or is null when it has none. */
export const quietTodosNotice = (count: number): string | null =>
  count > 0 ? `${plural(count, 'todo')} ${count === 1 ? 'has' : 'have'} gone quiet.` : null;

/** What a run did and what now waits for the user, in a line. */
export function sweepSummary({ reviewed, tally, model }: SweepRun, quietTodos: number): string {
  const proposed = tally['propose-complete'] + tally['propose-dismiss'];
  const counts = [
    `${tally['auto-complete']} closed`,
    proposed > 0 && `${proposed} to approve`,
    tally['needs-you'] > 0 && plural(tally['needs-you'], 'question'),
    `${tally.keep} kept`,
  ];
  const sentences = [
    `Swept ${plural(reviewed, 'reminder')}: ${counts.filter(Boolean).join(', ')}.`,
    quietTodosNotice(quietTodos),
    model?.unanswered && `The model did not read ${model.unanswered}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
