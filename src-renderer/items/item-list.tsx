import type { ReactNode } from 'react';
import { PRIORITIES } from '../../src-shared/records';
import type { ItemView } from '../../src-shared/views';
import { Button } from '../ui/buttons';
import { Kbd, type KeyMap } from '../ui/keys';
import type { PagedRows } from '../ui/paged-rows';
import { choose } from '../ui/picker';
import { RowList } from '../ui/row-list';
import type { Selection } from '../ui/selection';
import { actionsFor, ITEM_ACTIONS, prioritise, type ItemAction } from './actions';
import { ItemRow } from './item-row';
import { useGitHub } from '../github/freshness';

interface Props {
  label: string;
  rows: PagedRows<ItemView>;
  selection: Selection<ItemView>;
  empty: ReactNode;
  mixed?: boolean;
  onOpen: (item: ItemView) => void;
}

export function ItemList({ selection, mixed = false, ...props }: Props) {
  const { targets, marked } = selection;
  const failures = useGitHub()?.failures;
  const actions = actionsFor(targets);

  async function perform(run: ItemAction['run'], items = targets) {
    await run(items);
    selection.unmark();
  }

  async function showMenu(items: ItemView[]) {
    const choices = actionsFor(items).map((value) => ({
      ...value,
      value,
      aside: <Kbd keys={value.keys[0] ?? ''} />,
    }));
    const action = await choose('Do what?', choices);
    if (action) await perform(action.run, items);
  }

  const keys: KeyMap = { '.': () => void showMenu(targets) };
  for (const action of actions) for (const key of action.keys) keys[key] = () => void perform(action.run);
  if (actions.includes(ITEM_ACTIONS.prioritise)) {
    PRIORITIES.forEach(
      (priority, digit) => (keys[digit] = () => void perform((items) => prioritise(items, priority))),
    );
  }

  return (
    <>
      <RowList
        {...props}
        selection={selection}
        keys={keys}
        renderRow={(item) => <ItemRow item={item} mixed={mixed} failure={failures?.[item.id]} />}
        onMenu={(item) => void showMenu(marked.has(item.id) ? targets : [item])}
      />
      {marked.size > 1 && (
        <div className="selection-bar" role="toolbar" aria-label="Selected items">
          <span className="grow muted">{marked.size} selected</span>
          {actions.map((action) => (
            <Button key={action.label} onClick={() => void perform(action.run)}>
              {action.label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
