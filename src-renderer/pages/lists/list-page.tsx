import { Check, FolderInput, List as ListIcon, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { shownListTitle } from '../../../src-shared/records/list-names';
import type { List, ListItemView } from '../../../src-shared/records/lists';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { ListFields, listFrom } from '../../components/lists/list-fields';
import { PageFrame } from '../../components/page/page-frame';
import { act, quote } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { useFollowRename } from '../../ui/follow-rename';
import { askForm } from '../../ui/controls/form';
import { KeyHints } from '../../ui/keyboard/keys';
import { usePagedRows } from '../../ui/list/paged-rows';
import { goTo, listPage } from '../../ui/place';
import { focusList, RowList } from '../../ui/list/row-list';
import { Select } from '../../ui/controls/select';
import { useSelection } from '../../ui/list/selection';
import { Empty, Loading } from '../../ui/controls/states';
import { moveItems, removeFromLists, removeItems, toggleItems } from './actions';
import { AddBox } from './add-box';
import { ListRow } from './list-row';
import './lists.css';
import type { Command } from '../../ui/keyboard/commands';

const SHOW = { open: 'Open', done: 'Done', all: 'Open and done' };
const HINTS: [string, string][] = [
  ['Space', 'check'],
  ['Enter', 'edit'],
  ['m', 'move'],
  ['Alt+ArrowUp', 'reorder'],
  ['Delete', 'remove'],
];

async function editList(list: List) {
  const edited = await askForm({
    title: 'Edit the list',
    verb: 'Save',
    fields: <ListFields list={list} />,
    submit: (values) => call('lists.update', { list: list.id, ...listFrom(values) }),
  });
  if (edited) goTo(listPage(edited.name));
}

function Items({ list }: { list: List }) {
  const [show, setShow] = useState<keyof typeof SHOW>('open');
  const [editing, setEditing] = useState<string | null>(null);
  const rows = usePagedRows({
    key: ['lists.items', list.id, show],
    fetch: (slice) => call('lists.items', { list: list.id, show, ...slice }),
  });
  const selection = useSelection(rows, {
    opening: { recordOf: ({ id }) => id, onMissing: () => setShow('all') },
  });
  const { current, index } = selection;
  const openAt = (at: number) => (rows.rowAt(at)?.done === false ? (rows.rowAt(at)?.id ?? null) : null);
  const after = (item: ListItemView) =>
    openAt((rows.page?.offset ?? 0) + (rows.page?.rows.indexOf(item) ?? 0) + 1);
  const reorder = (before: string | null) =>
    current && !current.done && act('lists.reorder', { id: current.id, before });
  const commandsFor = (items: ListItemView[]): Command[] => [
    {
      label: items.every(({ done }) => done) ? 'Uncheck' : 'Check',
      icon: Check,
      keys: ['Space', 'c'],
      run: () => toggleItems(items),
    },
    ...(items.length === 1
      ? [{ label: 'Edit', icon: Pencil, keys: ['Enter', 'e'], run: () => setEditing(items[0]?.id ?? null) }]
      : []),
    { label: 'Move to…', icon: FolderInput, keys: ['m'], run: () => moveItems(items) },
    { label: 'Remove', icon: Trash2, keys: ['Delete', 'Backspace'], run: () => removeItems(items) },
  ];

  const tools = (
    <>
      <Select label="Show" value={show} options={SHOW} onChange={setShow} />
      <IconButton icon={Pencil} label="Edit the list" onClick={() => void editList(list)} />
      <IconButton
        icon={Trash2}
        label="Remove the list"
        onClick={() =>
          void removeFromLists([list.id], `the list ${quote(list.title)}`).then(
            (gone) => gone && goTo('today'),
          )
        }
      />
    </>
  );
  return (
    <PageFrame title={shownListTitle(list.title)} subtitle={list.description} tools={tools}>
      <AddBox list={list} />
      <RowList
        label={list.title}
        rows={rows}
        selection={selection}
        commandsFor={commandsFor}
        keys={{
          'Alt+ArrowUp': () => openAt(index - 1) && reorder(openAt(index - 1)),
          'Alt+ArrowDown': () => openAt(index + 1) && reorder(openAt(index + 2)),
        }}
        renderRow={(item) => (
          <ListRow
            item={item}
            next={after(item)}
            editing={editing === item.id}
            onEditing={(on) => {
              setEditing(on ? item.id : null);
              if (!on && document.activeElement === document.body) focusList();
            }}
          />
        )}
        empty={
          <Empty icon={ListIcon} title={show === 'done' ? 'Nothing is checked yet' : 'Nothing on this list'}>
            <p>Type an item above, or “in {list.name} — …” in quick-add.</p>
          </Empty>
        }
      />
      {Boolean(rows.page?.total) && <KeyHints hints={HINTS} />}
    </PageFrame>
  );
}

export function ListPage({ name }: { name: string }) {
  const query = useRead('lists.all', {});
  const list = query.data?.find((each) => each.name === name);
  useFollowRename(
    name,
    query.data?.map((each) => each.name),
    listPage,
  );
  if (list) return <Items list={list} />;
  return (
    <PageFrame title={name}>
      {query.data && !query.isFetching ? (
        <Empty icon={ListIcon} title="This list is gone">
          <p>It was renamed or removed. A removed list waits in Trash.</p>
        </Empty>
      ) : (
        <Loading query={query} />
      )}
    </PageFrame>
  );
}
