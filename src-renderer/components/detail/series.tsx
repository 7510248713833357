import { dueIn, nextTurn, occurrenceAt } from '../../../src-shared/time/series';
import type { ReminderView } from '../../../src-shared/views';
import { useNow, useRead } from '../../api/queries';
import { formatDay, formatDue } from '../../ui/format';
import { Section } from './parts';

const COMPLETIONS_SHOWN = 5;

/** What Complete or Skip will lead to, and when the latest occurrences were completed. */
export function Series({ reminder }: { reminder: ReminderView }) {
  const now = useNow();
  const { id, repeat, dueAt, status } = reminder;
  const completions = useRead('items.completions', { id, limit: COMPLETIONS_SHOWN }).data ?? [];
  const lines: string[] = [];
  if (repeat && dueAt && status === 'open') {
    const occurrence = reminder.occurrence ?? occurrenceAt(repeat, dueAt, now.zone);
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
