import { ListFilter, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { SavedFilter, TodoFilter } from '../../../src-shared/records/saved-filter';
import { useRead } from '../../api/queries';
import { CaptureBox } from '../../components/capture/capture-box';
import { ItemsPage } from '../../components/page/items-page';
import { PageFrame } from '../../components/page/page-frame';
import { act, quote } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { useFollowRename } from '../../ui/follow-rename';
import { filterPage, goTo } from '../../ui/place';
import { Empty, Loading } from '../../ui/controls/states';
import { saveFilter } from '../todos/save-filter';
import { landsFor, TodoFilters, todosMatching } from '../todos/todo-filters';

function SavedFilterPage({ saved, others }: { saved: SavedFilter; others: SavedFilter[] }) {
  const [changes, setChanges] = useState<Partial<TodoFilter>>({});
  const filter = { ...saved, ...changes };
  const isChanged = JSON.stringify(filter) !== JSON.stringify(saved);

  async function remove() {
    if (await act('settings.update', { savedFilters: others }, `Deleted the filter ${quote(saved.name)}`))
      goTo('todos');
  }

  return (
    <ItemsPage
      title={saved.name}
      subtitle="A saved filter"
      tools={
        <>
          <Button onClick={() => void saveFilter(filter, saved.name).then((done) => done && setChanges({}))}>
            {isChanged ? 'Save changes…' : 'Rename…'}
          </Button>
          <Button onClick={() => void remove()}>Delete the filter</Button>
        </>
      }
      source={todosMatching(filter)}
      empty={
        <Empty icon={SearchX} title="No todo matches">
          <p>Todos appear here as soon as they match.</p>
        </Empty>
      }
    >
      <CaptureBox name={filterPage(saved.name)} lands={landsFor(filter)} placeholder="Add a todo" />
      <TodoFilters filter={filter} onChange={(part) => setChanges({ ...changes, ...part })} />
    </ItemsPage>
  );
}

export function FilterPage({ name }: { name: string }) {
  const query = useRead('settings.get', {});
  const all = query.data?.savedFilters;
  const saved = all?.find((each) => each.name === name);
  useFollowRename(
    name,
    all?.map((each) => each.name),
    filterPage,
  );
  if (all && saved) return <SavedFilterPage saved={saved} others={all.filter((each) => each !== saved)} />;
  return (
    <PageFrame title={name}>
      {all ? (
        <Empty icon={ListFilter} title="There is no such filter">
          <p>Narrow the Todos page, and choose “Save as a view”.</p>
        </Empty>
      ) : (
        <Loading query={query} />
      )}
    </PageFrame>
  );
}
