import { Check, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Output } from '../../../src-shared/contract';
import { goToItem } from '../../ui/place';

/** What was finished today, folded away under the list so that it never competes with what is left. */
export function DoneToday({ total, rows }: Output<'today.finished'>) {
  const [isOpen, setOpen] = useState(false);
  if (total === 0) return null;
  return (
    <section className="done-today" aria-label="Finished today">
      <button className="done-today-heading" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <ChevronRight /> Finished today
      </button>
      {isOpen && (
        <ul>
          {rows.map(({ kind, id, title }) => (
            <li key={id}>
              <button onClick={() => goToItem({ kind, id })}>
                <Check />
                <span className="clip" dir="auto">
                  {title}
                </span>
              </button>
            </li>
          ))}
          {total > rows.length && <li className="done-today-more">and {total - rows.length} more</li>}
        </ul>
      )}
    </section>
  );
}
