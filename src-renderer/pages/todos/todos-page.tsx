import { CircleCheck, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { CheckedInput } from '../../../src-shared/contract';
import { TODO_TYPES, type TodoType } from '../../../src-shared/records';
import { isClosed } from '../../../src-shared/views/item';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { signal } from '../../api/signal';
import { CaptureBox } from '../../components/capture/capture-box';
import { ImportOffer } from '../../components/import/import-offer';
import { ItemsPage } from '../../components/page/items-page';
import { FilterField } from '../../components/page/page-frame';
import { TrashMatches } from '../../components/page/trash-matches';
import { SourceTools } from '../../components/sources/sources';
import { namedAsIs, Select } from '../../ui/select';
import { Empty } from '../../ui/states';

type View = Pick<CheckedInput<'todos.list'>, 'show' | 'sort'> & { type: TodoType | '' };

const SHOW = {
  open: 'Open',
  'due-soon': 'Due soon',
  starred: 'Starred',
  blocked: 'Blocked',
  snoozed: 'Snoozed',
  done: 'Done',
  all: 'Open and done',
};
const SORT = {
  priority: 'By priority',
  due: 'By due date',
  newest: 'Newest first',
  title: 'By title',
  type: 'By type',
};
const TYPES = { '': 'Any type', ...namedAsIs(TODO_TYPES) };

/** Outlives the page, so that coming back finds it as it was left. */
const chosenView = signal<View>({ show: 'open', sort: 'priority', type: '' });

export function TodosPage() {
  const view = chosenView.useValue();
  const [text, setText] = useState('');
  const open = useRead('today.counts', {}).data?.todos;
  const query = { ...view, type: view.type || undefined, text, guess: true };
  const change = (part: Partial<View>) => chosenView.set({ ...view, ...part });

  const empty =
    view.show !== 'open' || view.type || text ? (
      <Empty icon={SearchX} title="No todo matches">
        <p>Change the filters to see more.</p>
      </Empty>
    ) : (
      <Empty icon={CircleCheck} title="No open todos">
        <p>Type one above, such as “rotate the signing key by friday p1”.</p>
        <ImportOffer />
      </Empty>
    );

  return (
    <ItemsPage
      title="Todos"
      tools={
        <>
          <SourceTools />
        </>
      }
      subtitle={open !== undefined && `${open.toLocaleString()} open`}
      source={{ key: ['todos.list', query], fetch: (slice) => call('todos.list', { ...query, ...slice }) }}
      empty={empty}
      unhide={(item) => {
        setText('');
        change({ show: isClosed(item) ? 'all' : 'open', type: '' });
      }}
    >
      <CaptureBox name="todos" kind="todo" placeholder="Add a todo" />
      <div className="page-filters">
        <Select label="Show" value={view.show} options={SHOW} onChange={(show) => change({ show })} />
        <Select label="Of type" value={view.type} options={TYPES} onChange={(type) => change({ type })} />
        <Select label="Sort" value={view.sort} options={SORT} onChange={(sort) => change({ sort })} />
        {text.trim() && <TrashMatches text={text} />}
        <FilterField value={text} onChange={setText} />
      </div>
    </ItemsPage>
  );
}
