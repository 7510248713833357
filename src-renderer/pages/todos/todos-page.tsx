import { CircleCheck, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { TodoFilter } from '../../../src-shared/records/saved-filter';
import { isClosed } from '../../../src-shared/rules/views/item';
import { useRead } from '../../api/queries';
import { rememberedSignal } from '../../api/signal';
import { CaptureBox } from '../../components/capture/capture-box';
import { ImportOffer } from '../../components/import/import-offer';
import { ItemsPage } from '../../components/page/items-page';
import { SourceTools } from '../../components/sources/sources';
import { Button } from '../../ui/controls/buttons';
import { Empty } from '../../ui/controls/states';
import { saveFilter } from './save-filter';
import { landsFor, TodoFilters, todosMatching } from './todo-filters';

const UNFILTERED = { show: 'open', type: '', area: undefined, label: '' } as const;

/** The typed words are a search for the moment, so they are not remembered. */
const chosen = rememberedSignal<Omit<TodoFilter, 'text'>>('todos', { ...UNFILTERED, sort: 'priority' });

export const showTodos = (show: 'open' | 'due-soon'): void => chosen.change({ ...UNFILTERED, show });

export function TodosPage() {
  const [text, setText] = useState('');
  const filter = { ...chosen.useValue(), text };
  const open = useRead('today.counts', {}).data?.todos;
  const done = useRead('todos.list', { show: 'done', limit: 0 }).data?.total;
  const hasAny = Boolean(open) || Boolean(done);
  const isFiltered = filter.show !== 'open' || Boolean(filter.type || filter.area || filter.label || text);

  function change({ text: typed, ...part }: Partial<TodoFilter>) {
    if (typed !== undefined) setText(typed);
    chosen.change(part);
  }

  const empty = isFiltered ? (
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
      tools={<SourceTools />}
      subtitle={open !== undefined && `${open.toLocaleString()} open`}
      source={todosMatching(filter)}
      empty={empty}
      unhide={(item) => change({ ...UNFILTERED, text: '', show: isClosed(item) ? 'all' : 'open' })}
    >
      <CaptureBox name="todos" lands={landsFor(filter)} placeholder="Add a todo" />
      {(hasAny || isFiltered) && (
        <TodoFilters filter={filter} onChange={change}>
          {isFiltered && (
            <Button
              look="quiet"
              onClick={() => void saveFilter(filter).then((saved) => saved && change(UNFILTERED))}
            >
              Save as a view…
            </Button>
          )}
        </TodoFilters>
      )}
    </ItemsPage>
  );
}
