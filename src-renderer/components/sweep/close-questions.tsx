import { X } from 'lucide-react';
import { useState } from 'react';
import { useNow, useRead } from '../../api/queries';
import { Button, IconButton } from '../../ui/controls/buttons';
import { formatDue } from '../../../src-shared/time/date-words';
import { pressButtonsOnce } from '../../ui/controls/once';
import { closeAsked, keepOpen } from './answers';
import './closes.css';

/** Asks about the reminders whose last step or todo the user has just finished. It takes no focus. */
export function CloseQuestions() {
  const { today } = useNow();
  const [putOff, setPutOff] = useState<string[]>([]);
  const asked = useRead('sweep.closeQuestions', {}).data?.filter(({ id }) => !putOff.includes(id)) ?? [];
  if (asked.length === 0) return null;
  const title = asked.length === 1 ? 'Close this reminder?' : `Close these ${asked.length} reminders?`;
  return (
    <section className="close-questions" aria-label="Reminders that may be finished" {...pressButtonsOnce}>
      <header>
        <h2 role="status">{title}</h2>
        <IconButton
          icon={X}
          label="Decide later"
          onClick={() => setPutOff([...putOff, ...asked.map(({ id }) => id)])}
        />
      </header>
      <ul>
        {asked.map((question) => (
          <li key={question.id}>
            <div className="closes-text">
              <span className="closes-title clip" dir="auto">
                {question.title}
              </span>
              <span className="muted clip">
                {question.dueAt && `Due ${formatDue(question.dueAt, today)} · `}
                {question.why}
              </span>
            </div>
            <Button aria-label={`Keep open: ${question.title}`} onClick={() => void keepOpen(question)}>
              Keep open
            </Button>
            <Button aria-label={`Close: ${question.title}`} onClick={() => void closeAsked(question)}>
              Close
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
