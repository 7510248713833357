import { Sunrise } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Input } from '../../../src-shared/contract';
import type { Candidate } from '../../../src-shared/contract/today';
import { plural } from '../../../src-shared/text';
import { markStale, useNow, useRead } from '../../api/queries';
import type { Area } from '../../components/today/today-rows';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { relativeDue } from '../../../src-shared/time/date-words';
import { focusList } from '../../ui/list/row-list';

const REASON_WORDS = { carried: 'carried over', due: 'nearly due', new: 'new' };

async function answer(input: Input<'today.pick'>, said?: string) {
  await act('today.pick', input, said);
  // Skipping changes no record, so nothing else would tell the page.
  await markStale((name) => name === 'today.candidates');
}

function summaryOf(candidates: Candidate[]): string {
  const groups = Map.groupBy(candidates, ({ reason }) => REASON_WORDS[reason]);
  return [...groups].map(([words, { length }]) => `${length} ${words}`).join(', ');
}

/** What carried over is in Today already, so it starts ticked. Unticking it takes its plan away. */
function Choices({ candidates }: { candidates: Candidate[] }) {
  const { today } = useNow();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const isTicked = ({ todo, reason }: Candidate) => ticks[todo.id] ?? reason === 'carried';

  function confirm() {
    const plan = candidates.filter(isTicked).map(({ todo }) => todo.id);
    const unplan = candidates
      .filter((each) => each.reason === 'carried' && !isTicked(each))
      .map(({ todo }) => todo.id);
    const said =
      plan.length + unplan.length > 0 ? `Planned ${plural(plan.length, 'item')} for today` : undefined;
    void answer({ plan, unplan }, said).then(focusList);
  }

  return (
    <>
      {candidates.map((candidate, index) => {
        const { todo, reason } = candidate;
        return (
          <label key={todo.id} className="day-pick-choice">
            <input
              type="checkbox"
              autoFocus={index === 0}
              checked={isTicked(candidate)}
              onChange={({ target }) => setTicks({ ...ticks, [todo.id]: target.checked })}
            />
            <span className="grow clip" dir="auto">
              {todo.title}
            </span>
            <span className="muted">
              {reason === 'due' && todo.due ? `due ${relativeDue(todo.due, today)}` : REASON_WORDS[reason]}
            </span>
          </label>
        );
      })}
      <div className="day-pick-end">
        <Button look="primary" onClick={confirm}>
          Plan for today
        </Button>
      </div>
    </>
  );
}

function Offer({ candidates }: { candidates: Candidate[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <section className="day-pick" aria-label="Plan your day">
      <div className="day-pick-offer">
        <Sunrise />
        <p className="grow clip">
          Plan your day <span className="muted">{summaryOf(candidates)}</span>
        </p>
        {!isOpen && <Button onClick={() => setOpen(true)}>Pick</Button>}
        <Button look="quiet" onClick={() => void answer({})}>
          Skip
        </Button>
      </div>
      {isOpen && <Choices candidates={candidates} />}
    </section>
  );
}

/** One line at the first look of a day, which opens into a few todos to choose from. */
export function DayPick({ area }: { area: Area | undefined }) {
  const { today } = useNow();
  const candidates = useRead('today.candidates', { area }).data;
  // A day that starts with nothing to pick is answered at once, so that no offer turns up in the middle of it.
  const hasNone = useRead('today.candidates', {}).data?.length === 0;
  useEffect(() => {
    if (hasNone) void answer({});
  }, [hasNone]);
  return candidates?.length ? <Offer key={today} candidates={candidates} /> : null;
}
