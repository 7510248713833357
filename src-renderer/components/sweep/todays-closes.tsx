import { Check, Hourglass } from 'lucide-react';
import { useMemo, useState, type ReactNode, type Ref } from 'react';
import type { Closing } from '../../../src-shared/contract/sweep';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { showError } from '../../ui/act';
import { FoldLine } from '../../ui/controls/fold-line';
import { whenSeen } from '../../ui/seen';
import { keepOpen, restoreClosed } from './answers';
import './closes.css';

interface LineProps {
  icon: ReactNode;
  title: string;
  why: string;
  verb: string;
  onOpen: () => void;
  onAnswer: () => unknown;
  ref?: Ref<HTMLLIElement>;
}

function Line({ icon, title, why, verb, onOpen, onAnswer, ref }: LineProps) {
  return (
    <li ref={ref}>
      {icon}
      <button className="closes-text" onClick={onOpen}>
        <span className="closes-title clip" dir="auto">
          {title}
        </span>
        <span className="muted clip">{why}</span>
      </button>
      <button className="toast-action" aria-label={`${verb}: ${title}`} onClick={() => void onAnswer()}>
        {verb}
      </button>
    </li>
  );
}

function ClosingLine({ closing, onOpen }: { closing: Closing; onOpen: () => void }) {
  const { id, seen, title, why } = closing;
  const ref = useMemo(
    () => (seen ? undefined : whenSeen(() => void call('sweep.markSeen', { ids: [id] }).catch(showError))),
    [id, seen],
  );
  return (
    <Line
      {...{ ref, title, why, onOpen }}
      icon={<Hourglass />}
      verb="Keep open"
      onAnswer={() => keepOpen(closing)}
    />
  );
}

/** For the popover: one line that unfolds into the closes. A close counts as seen only once it is unfolded. */
export function FoldedCloses({ onOpen }: { onOpen: (reminderId: string) => void }) {
  const { closing = [], closed = [] } = useRead('sweep.todaysCloses', {}).data ?? {};
  const [isOpen, setOpen] = useState(false);
  const all = [...closing, ...closed];
  if (all.length === 0) return null;
  const counts = [
    closing.length > 0 && `${closing.length} ${closing.length === 1 ? 'closes' : 'close'} tomorrow`,
    closed.length > 0 && `${closed.length} closed for you`,
  ];
  const label = `${counts.filter(Boolean).join(', ')}: ${all.map(({ title }) => title).join(', ')}`;
  return (
    <>
      <FoldLine label={label} isOpen={isOpen} onToggle={() => setOpen(!isOpen)} />
      {isOpen && <TodaysCloses onOpen={onOpen} />}
    </>
  );
}

/** What the sweep is about to close, and what it has closed today. */
export function TodaysCloses({ onOpen }: { onOpen: (reminderId: string) => void }) {
  const { closing = [], closed = [] } = useRead('sweep.todaysCloses', {}).data ?? {};
  if (closing.length + closed.length === 0) return null;
  return (
    <div className="closes">
      {closing.length > 0 && (
        <section aria-label="Closes tomorrow">
          <h2>Closes tomorrow</h2>
          <ul>
            {closing.map((each) => (
              <ClosingLine key={each.id} closing={each} onOpen={() => onOpen(each.reminderId)} />
            ))}
          </ul>
        </section>
      )}
      {closed.length > 0 && (
        <section aria-label="Closed for you" data-closed>
          <h2>Closed for you</h2>
          <ul>
            {closed.map((line) => (
              <Line
                key={line.id}
                icon={<Check />}
                title={line.title}
                why={line.why}
                verb="Restore"
                onOpen={() => onOpen(line.reminderId)}
                onAnswer={() => restoreClosed(line)}
              />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
