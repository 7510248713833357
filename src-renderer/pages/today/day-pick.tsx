import { useEffect, useState } from 'react';
import type { Input } from '../../../src-shared/contract';
import type { Candidates } from '../../../src-shared/contract/today';
import { plural } from '../../../src-shared/text';
import { markStale, useRead } from '../../api/queries';
import { RowDate } from '../../components/items/row-notes';
import type { Area } from '../../components/today/today-rows';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { focusList } from '../../ui/list/row-list';

const REASON_WORDS = { carried: 'carried over', due: 'nearly due', new: 'new' };

type Picked = Required<Input<'today.pick'>>;
const NOTHING: Picked = { plan: [], unplan: [] };

async function answer({ plan, unplan }: Picked) {
  const said =
    plan.length + unplan.length > 0 ? `Planned ${plural(plan.length, 'item')} for today` : undefined;
  await act('today.pick', { plan, unplan }, said);
  // Skipping changes no record, so nothing else would tell the page.
  await markStale((name) => name === 'today.candidates');
}

/** What carried over is in Today already, so it starts ticked. Unticking it takes its plan away. */
function Choices({ groups, onPick }: { groups: Candidates[]; onPick: (picked: Picked) => void }) {
  const carried = groups.find(({ reason }) => reason === 'carried')?.todos.map(({ id }) => id) ?? [];
  const [ticked, setTicked] = useState(carried);
  const toggle = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  return (
    <Sheet title="Plan your day">
      {groups.map(({ reason, total, todos }) => (
        <section key={reason} className="day-pick">
          <h3>
            {total.toLocaleString()} {REASON_WORDS[reason]}
            {total > todos.length && `, the first ${todos.length}`}
          </h3>
          {todos.map((todo) => (
            <label key={todo.id} className="today-choice">
              <input type="checkbox" checked={ticked.includes(todo.id)} onChange={() => toggle(todo.id)} />
              <span className="grow clip" dir="auto">
                {todo.title}
              </span>
              <RowDate item={todo} />
            </label>
          ))}
        </section>
      ))}
      <SheetButtons>
        <Button onClick={() => onPick(NOTHING)}>Skip today</Button>
        <Button
          look="primary"
          onClick={() => onPick({ plan: ticked, unplan: carried.filter((id) => !ticked.includes(id)) })}
        >
          Plan for today
        </Button>
      </SheetButtons>
    </Sheet>
  );
}

async function pick(groups: Candidates[]) {
  const picked = await ask<Picked>((onPick) => <Choices groups={groups} onPick={onPick} />);
  if (picked) await answer(picked).then(focusList);
}

/** The part of Today's subtitle that offers a few todos to choose from, until the day's pick is answered. */
export function DayPick({ area }: { area: Area | undefined }) {
  const groups = useRead('today.candidates', { area }).data;
  // A day that starts with nothing to pick is answered at once, so that no offer turns up in the middle of it.
  const hasNone = useRead('today.candidates', {}).data?.length === 0;
  useEffect(() => {
    if (hasNone) void answer(NOTHING);
  }, [hasNone]);
  if (!groups?.length) return null;
  return (
    <>
      {' · '}
      <button className="today-link" data-offer aria-haspopup="dialog" onClick={() => void pick(groups)}>
        Plan your day
      </button>
    </>
  );
}
