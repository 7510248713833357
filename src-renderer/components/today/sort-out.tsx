import type { TodayRow } from '../../../src-shared/contract/today';
import { dayOf } from '../../../src-shared/time/day';
import { act } from '../../ui/act';
import { ask, Sheet } from '../../ui/controls/dialogs';
import { withoutKeys } from '../../ui/keyboard/held-keys';
import { showToast } from '../../ui/toast';
import { movedOnText } from '../items/series-changes';
import { named, when } from '../items/subjects';
import { askDate } from '../items/date-picker';
import { useWalk, Walk, type WalkAnswer } from '../triage/walk';
import type { Area } from './today-rows';

/** One sitting takes at most this many. */
const MOST_WALKED = 200;

/** Gives an answer, and says what came of it. */
async function give(item: TodayRow, answer: string, said: (after: TodayRow[]) => string) {
  const after = await act('today.sortOut', { ids: [item.id], answer });
  return after && said(after);
}

const moved = (items: TodayRow[]) => `Moved ${named(items)} to ${when(items[0]?.due ?? '')}`;

/** What can become of an overdue item. */
export const OVERDUE_ANSWERS: WalkAnswer<TodayRow>[] = [
  { label: 'Done', key: 'c', run: (item) => give(item, 'done', (after) => movedOnText('Completed', after)) },
  { label: 'Today', key: 't', run: (item) => give(item, 'today', moved) },
  {
    label: 'Another day…',
    key: 'd',
    run: async (item) => {
      const from = item.due && dayOf(item.due);
      const { due } =
        (await askDate({ purpose: 'due', clearable: false, from, subject: named([item]) })) ?? {};
      return due && give(item, due, moved);
    },
  },
  {
    label: 'Someday',
    key: 's',
    applies: (item) => item.repeat === null,
    run: (item) => give(item, 'someday', (after) => `Moved ${named(after)} to Someday, with no deadline`),
  },
  {
    label: (item) => (item.repeat ? 'Drop this turn' : 'Drop'),
    key: 'x',
    run: (item) => give(item, 'drop', (after) => movedOnText('Dropped', after)),
  },
];

function SortOut({ rows, onFinished }: { rows: TodayRow[]; onFinished: () => void }) {
  const walk = useWalk();
  return (
    <Sheet title="Sort out what is overdue" look="wide">
      <Walk
        items={rows}
        answers={OVERDUE_ANSWERS}
        describe={({ question }) => question?.why}
        walk={walk}
        onFinished={onFinished}
      />
    </Sheet>
  );
}

/** Walks through what is overdue. */
export async function sortOut(area?: Area): Promise<void> {
  const overdue = await withoutKeys(act('today.overdue', { area, limit: MOST_WALKED }));
  if (!overdue) return;
  if (overdue.total === 0) return showToast({ text: 'Nothing is overdue' });
  await ask((close) => <SortOut rows={overdue.rows} onFinished={close} />, { staysOpen: true });
}
