import { Bell, CalendarDays, CircleCheck, Flag, Repeat } from 'lucide-react';
import type { Capture } from '../../src-shared/capture';
import { describeRepeat } from '../../src-shared/time/repeat';
import { useNow } from '../api/queries';
import { formatDue } from '../ui/format';

/** What the line will become. */
export function CaptureSummary({ capture, onChangeKind }: { capture: Capture; onChangeKind: () => void }) {
  const { today } = useNow();
  const { kind, type, due, repeat, priority } = capture;
  return (
    <div className="capture-summary" aria-live="polite">
      <button
        type="button"
        className="capture-kind"
        tabIndex={-1}
        title="Change kind"
        onMouseDown={(event) => event.preventDefault()}
        onClick={onChangeKind}
      >
        {kind === 'reminder' ? <Bell /> : <CircleCheck />}
        {kind === 'reminder' ? 'Reminder' : type === 'General' ? 'Todo' : type}
      </button>
      {due && (
        <span>
          <CalendarDays /> {formatDue(due, today)}
        </span>
      )}
      {repeat && (
        <span>
          <Repeat /> {describeRepeat(repeat)}
        </span>
      )}
      {priority && (
        <span>
          <Flag /> {priority}
        </span>
      )}
    </div>
  );
}
