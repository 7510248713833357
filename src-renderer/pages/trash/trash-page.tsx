import { SearchX, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { plural } from '../../../src-shared/text';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { ItemsPage } from '../../components/page/items-page';
import { FilterField, PageFrame } from '../../components/page/page-frame';
import { trashFilter } from '../../components/page/trash-matches';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { place, showDetail } from '../../ui/place';
import { Select } from '../../ui/controls/select';
import { Empty } from '../../ui/controls/states';
import { showToast } from '../../ui/toast';
import { RemovedLists } from './removed-lists';

export async function emptyTrash() {
  const [count, lists] = await Promise.all([call('trash.count', {}), call('lists.trash', { limit: 0 })]);
  if (count === 0) return showToast({ text: 'Trash is empty' });
  const withLists = lists.total > 0 ? 'A list counts as one, and goes with everything on it. ' : '';
  const body = `${withLists}Undo cannot bring them back. Tend makes a backup first.`;
  if (
    !(await confirm({
      title: `Delete ${plural(count, 'item')} for good?`,
      body,
      verb: 'Empty Trash',
      danger: true,
    }))
  )
    return;
  showDetail();
  const deleted = await act('trash.empty', {});
  if (deleted !== undefined) showToast({ text: `Deleted ${plural(deleted, 'item')}` });
}

const EMPTY = (
  <Empty icon={Trash2} title="Trash is empty">
    <p>What you remove and the reminders that close wait here, in case you want them back.</p>
  </Empty>
);

const NO_MATCH = (
  <Empty icon={SearchX} title="Nothing in Trash matches">
    <p>Change the filter to see more.</p>
  </Empty>
);

type Part = 'items' | 'lists';

const partHolding = (id: string): Part => (/^(?:LIST|ITEM)-/.test(id) ? 'lists' : 'items');

export function TrashPage() {
  const { id } = place.useValue();
  const text = trashFilter.useValue();
  useEffect(() => () => trashFilter.set(''), []);
  const items = useRead('trash.list', { limit: 0 }).data?.total ?? 0;
  const lists = useRead('lists.trash', { limit: 0 }).data?.total ?? 0;
  const [chosen, setChosen] = useState<Part>('items');
  if (id && partHolding(id) !== chosen) setChosen(partHolding(id));
  const choose = (part: Part) => {
    showDetail();
    setChosen(part);
  };
  const parts = { items: `Todos and reminders (${items})`, lists: `Lists (${lists})` };
  const frame = {
    title: 'Trash',
    subtitle: 'Kept for 30 days',
    tools: (
      <>
        {items > 0 && lists > 0 && <Select label="Show" value={chosen} options={parts} onChange={choose} />}
        {items + lists > 0 && <Button onClick={() => void emptyTrash()}>Empty Trash</Button>}
      </>
    ),
  };
  const showsLists = id ? chosen === 'lists' : lists > 0 && (items === 0 || chosen === 'lists');
  return showsLists ? (
    <PageFrame {...frame}>
      <RemovedLists empty={EMPTY} />
    </PageFrame>
  ) : (
    <ItemsPage
      {...frame}
      source={{
        key: ['trash.rows', text],
        fetch: (slice) => call('trash.list', { text, guess: true, ...slice }),
      }}
      empty={text && items > 0 ? NO_MATCH : EMPTY}
      unhide={() => trashFilter.set('')}
    >
      {items > 0 && (
        <div className="page-filters">
          <FilterField value={text} onChange={trashFilter.set} />
        </div>
      )}
    </ItemsPage>
  );
}
