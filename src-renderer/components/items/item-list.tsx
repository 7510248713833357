import type { ReactNode } from 'react';
import { PRIORITIES } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { dayOf, type Day } from '../../../src-shared/time/day';
import { currentMoment } from '../../api/queries';
import type { KeyMap } from '../../ui/keyboard/keys';
import type { PagedRows } from '../../ui/list/paged-rows';
import { RowList } from '../../ui/list/row-list';
import type { Reorder } from '../../ui/list/row-reorder';
import type { Selection } from '../../ui/list/selection';
import { useGitHub } from '../github/freshness';

import { actionsFor, actionsWithKeysFor, ITEM_ACTIONS } from './actions';
import { prioritise } from './organising-actions';
import { type ItemAction } from './action';
import { ItemRow } from './item-row';
import { isItem, type OtherRow, type OtherRows } from './other-rows';
import { SelectionBar } from './selection-bar';

/** Whether the page, or this heading on it, says that its rows are for this day. */
export type SaysDay = (day: Day, section: string) => boolean;

const headingSaysToday: SaysDay = (day, section) => section === 'Today' && day === currentMoment().today;

interface Props<Other extends OtherRow> {
  label: string;
  rows: PagedRows<ItemView | Other>;
  selection: Selection<ItemView | Other>;
  others?: OtherRows<Other>;
  /** The page's own actions. They come first, and take their keys from the usual ones. */
  actions?: ItemAction[];
  empty: ReactNode;
  mixed?: boolean;
  compact?: boolean;
  saysDay?: SaysDay;
  onOpen: (item: ItemView) => void;
  /** These win over the list's own keys. */
  keys?: KeyMap;
  reorder?: Reorder<ItemView | Other>;
}

/** When items and other rows are selected together, an item's action applies to the items. */
export function ItemList<Other extends OtherRow = never>({
  selection,
  others,
  actions: own = [],
  mixed = false,
  compact = false,
  saysDay = headingSaysToday,
  ...props
}: Props<Other>) {
  const { marked } = selection;
  const targets = selection.targets.filter(isItem);
  const failures = useGitHub()?.failures;
  const isTaken = (key: string) => own.some(({ keys }) => keys.includes(key));
  const offered = (items: ItemView[], usual = actionsFor): ItemAction[] => [
    ...own.filter(({ applies }) => items.length > 0 && items.every(applies)),
    ...usual(items).map((action) => (action.keys.some(isTaken) ? { ...action, keys: [] } : action)),
  ];
  const actions = offered(targets);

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
        onOpen={(row) => (isItem(row) ? props.onOpen(row) : others?.open(row))}
        renderRow={(item, section) =>
          !isItem(item) ? (
            others?.render(item)
          ) : (
            <ItemRow
              item={item}
              mixed={mixed}
              compact={compact}
              section={section}
              isDueDaySaid={item.due !== null && saysDay(dayOf(item.due), section)}
              failure={failures?.[item.id]}
            />
          )
        }
        commandsFor={(rows) => [
          ...offered(rows.filter(isItem), actionsWithKeysFor).map((action) => ({
            ...action,
            run: () => action.run(rows.filter(isItem)),
          })),
          ...(others?.commandsFor(rows) ?? []),
        ]}
      />
      {marked.size > 0 && (
        <SelectionBar
          count={targets.length || marked.size}
          commands={[...actions, ...(others?.commandsFor(selection.targets) ?? [])].map((action) => ({
            ...action,
            run: () => perform(action.run),
          }))}
        />
      )}
    </>
  );
}
