import { dueIn, nextTurn, occurrenceAt } from '../../../src-shared/time/series';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import { useNow, useRead } from '../../api/queries';
import { formatDay, formatDue } from '../../../src-shared/time/date-words';
import { Section } from './parts';

const COMPLETIONS_SHOWN = 5;

/** What Complete or Skip will lead to, and when the latest occurrences were completed. */
export function Series({ item }: { item: ItemView }) {
  const now = useNow();
  const { id, repeat } = item;
  const dueAt = item.due;
  const completions = useRead('items.completions', { id, limit: COMPLETIONS_SHOWN }).data ?? [];
  const lines: string[] = [];
  if (repeat && dueAt && !isClosed(item)) {
    const occurrence = item.occurrence ?? occurrenceAt(repeat, dueAt, now.zone);
    const next = nextTurn(repeat, occurrence, now, 'completed');
    if (occurrence.moved)
      lines.push(
        `This one was moved from ${formatDue(dueIn(repeat, occurrence.scheduled, now.zone), now.today)}`,
      );
    const label = repeat.fromCompletion ? 'Next, if completed today' : 'Next';
    lines.push(next ? `${label}: ${formatDue(next.due, now.today)}` : 'This is the last one');
  }
  if (completions.length > 0)
    lines.push(`Last completed: ${completions.map(({ day }) => formatDay(day, now.today)).join(' · ')}`);
  if (lines.length === 0) return null;
  return (
    <Section title="Series">
      {lines.map((line) => (
        <p key={line} className="detail-note">
          {line}
        </p>
      ))}
    </Section>
  );
}
