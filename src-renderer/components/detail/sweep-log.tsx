import { LOG_VERB_NAMES } from '../../../src-shared/records/sweep';
import { useNow, useRead } from '../../api/queries';
import { formatDay } from '../../../src-shared/time/date-words';
import { Section } from './parts';

export function SweepLog({ todoId }: { todoId: string }) {
  const { today } = useNow();
  const lines = useRead('sweep.log', { todoId }).data ?? [];
  if (lines.length === 0) return null;
  return (
    <Section title="Closed reminders">
      {lines.map(({ id, day, verb, reminderId, title, why }) => (
        <p key={id} className="detail-note">
          {LOG_VERB_NAMES[verb]} {reminderId} “{title}”
          <span className="muted">
            {formatDay(day, today)} · {why}
          </span>
        </p>
      ))}
    </Section>
  );
}
