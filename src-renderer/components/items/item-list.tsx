import type { ReactNode } from 'react';
import { PRIORITIES } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { openLink } from '../../ui/act';
import type { KeyMap } from '../../ui/keyboard/keys';
import type { PagedRows } from '../../ui/list/paged-rows';
import { RowList } from '../../ui/list/row-list';
import type { Reorder } from '../../ui/list/row-reorder';
import type { Selection } from '../../ui/list/selection';
import { useGitHub } from '../github/freshness';
import { isSuggestion, itemsAmong, suggestionCommands, type ListedRow } from '../suggestions/commands';
import { SuggestionRow } from '../suggestions/suggestion-row';
import { actionsFor, ITEM_ACTIONS, prioritise, type ItemAction } from './actions';
import { ItemRow } from './item-row';
import { SelectionBar } from './selection-bar';

interface Props {
  label: string;
  rows: PagedRows<ListedRow>;
  selection: Selection<ListedRow>;
  empty: ReactNode;
  mixed?: boolean;
  compact?: boolean;
  onOpen: (item: ItemView) => void;
  /** These win over the list's own keys. */
  keys?: KeyMap;
  reorder?: Reorder<ListedRow>;
}

export function ItemList({ selection, mixed = false, compact = false, ...props }: Props) {
  const { marked } = selection;
  const targets = itemsAmong(selection.targets);
  const failures = useGitHub()?.failures;
  const actions = actionsFor(targets);

  async function perform(run: ItemAction['run']) {
    await run(targets);
    selection.unmark();
  }

  const keys: KeyMap = { ...props.keys };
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
        onOpen={(row) => (isSuggestion(row) ? openLink(row.link) : props.onOpen(row))}
        renderRow={(item, section) =>
          isSuggestion(item) ? (
            <SuggestionRow suggestion={item} />
          ) : (
            <ItemRow
              item={item}
              mixed={mixed}
              compact={compact}
              section={section}
              failure={failures?.[item.id]}
            />
          )
        }
        commandsFor={(rows) => [
          ...actionsFor(itemsAmong(rows)).map((action) => ({
            ...action,
            run: () => action.run(itemsAmong(rows)),
          })),
          ...suggestionCommands(rows),
        ]}
      />
      {marked.size > 0 && (
        <SelectionBar
          count={marked.size}
          commands={[...actions, ...suggestionCommands(selection.targets)].map((action) => ({
            ...action,
            run: () => perform(action.run),
          }))}
        />
      )}
    </>
  );
}
