import type { SweepReport } from '../../records/sweep';
import { plural, shorten } from '../../text';

const CLOSES_NAMED = 3;

/** What a run did and what now waits for the user, in a line. */
export function sweepSummary({ reviewed, tally, model, items }: SweepReport): string {
  const closed = items.filter(({ outcome }) => outcome === 'auto-complete');
  const named = closed.slice(0, CLOSES_NAMED).map(({ title }) => `“${shorten(title, 40)}”`);
  if (closed.length > named.length) named.push(`${closed.length - named.length} more`);
  const proposed = tally['propose-complete'] + tally['propose-dismiss'];
  const counts = [
    `${tally['auto-complete']} closed`,
    proposed > 0 && `${proposed} to approve`,
    tally['needs-you'] > 0 && plural(tally['needs-you'], 'question'),
    `${tally.keep} kept`,
  ];
  const sentences = [
    closed.length > 0 && `Closed ${new Intl.ListFormat('en-GB').format(named)}.`,
    `Swept ${plural(reviewed, 'reminder')}: ${counts.filter(Boolean).join(', ')}.`,
    model?.unanswered && `The model did not read ${model.unanswered}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
