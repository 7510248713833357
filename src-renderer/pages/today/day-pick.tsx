import { useEffect, useState } from 'react';
import type { Input } from '../../../src-shared/contract';
import type { Candidates } from '../../../src-shared/contract/today';
import { plural } from '../../../src-shared/text';
import { call } from '../../api/bridge';
import { markStale, useRead } from '../../api/queries';
import { RowDate } from '../../components/items/row-notes';
import type { Area } from '../../components/today/today-rows';
import { act, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { focusList } from '../../ui/list/row-list';

const REASON_WORDS = { carried: 'carried over', due: 'nearly due', new: 'new' };

const MORE_AT_ONCE = 100;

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
function Choices({
  first,
  area,
  onPick,
}: {
  first: Candidates[];
  area?: Area;
  onPick: (picked: Picked) => void;
}) {
  const [groups, setGroups] = useState(first);
  const [flipped, setFlipped] = useState<string[]>([]);
  const idsIn = (some: Candidates[]) => some.flatMap(({ todos }) => todos.map(({ id }) => id));
  const carried = idsIn(groups.filter(({ reason }) => reason === 'carried'));
  const ticked = idsIn(groups).filter((id) => carried.includes(id) !== flipped.includes(id));
  const toggle = (id: string) =>
    setFlipped(flipped.includes(id) ? flipped.filter((each) => each !== id) : [...flipped, id]);

  async function showMore(reason: Candidates['reason'], listed: number) {
    const all = await call('today.candidates', { area, limit: listed + MORE_AT_ONCE });
    const longer = all?.find((each) => each.reason === reason);
    if (longer) setGroups((shown) => shown.map((each) => (each.reason === reason ? longer : each)));
  }

  return (
    <Sheet title="Plan your day">
      {groups.map(({ reason, total, todos }) => (
        <section key={reason} className="day-pick">
          <h3>
            {total.toLocaleString()} {REASON_WORDS[reason]}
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
          {total > todos.length && (
            <button
              className="today-link"
              data-offer
              onClick={() => void showMore(reason, todos.length).catch(showError)}
            >
              Show {Math.min(total - todos.length, MORE_AT_ONCE)} more
            </button>
          )}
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

async function pick(groups: Candidates[], area: Area | undefined) {
  const picked = await ask<Picked>((onPick) => <Choices first={groups} area={area} onPick={onPick} />);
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
      <button
        className="today-link"
        data-offer
        aria-haspopup="dialog"
        onClick={() => void pick(groups, area)}
      >
        Plan your day
      </button>
    </>
  );
}
