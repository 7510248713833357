import { skipToken, useQuery } from '@tanstack/react-query';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { ITEM_KINDS } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { isInTrash } from '../../../src-shared/rules/views/item';
import { call } from '../../api/bridge';
import { usePagedRows, type RowSource } from '../../ui/list/paged-rows';
import { goTo, kindPage, place, showDetail, workstreamPage } from '../../ui/place';
import type { Reorder } from '../../ui/list/row-reorder';
import { useSelection } from '../../ui/list/selection';
import { DetailPane } from '../detail/detail-pane';
import type { ItemAction } from '../items/action';
import { ItemList, type SaysDay } from '../items/item-list';
import { isItem, type OtherRow, type OtherRows } from '../items/other-rows';
import { PageFrame, type FrameProps } from './page-frame';

interface Props<Other extends OtherRow> extends Omit<FrameProps, 'children'> {
  /** Above the list. A function is given the row that the cursor is on. */
  children?: ReactNode | ((chosen: ItemView | NoInfer<Other> | undefined) => ReactNode);
  source: RowSource<ItemView | NoInfer<Other>>;
  others?: OtherRows<Other>;
  /** The page's own actions, beside the usual ones. */
  actions?: ItemAction[];
  empty: ReactNode;
  mixed?: boolean;
  saysDay?: SaysDay;
  reorder?: Reorder<ItemView | NoInfer<Other>>;
  /** Below the list. */
  footer?: ReactNode;
  /** Changes the page's filters so that they no longer hide an item that has been opened. */
  unhide?: (item: ItemView) => void;
}

const ownPageOf = (item: ItemView) =>
  item.type === 'Workstream' && !isInTrash(item) ? workstreamPage(item.id) : undefined;

/** A list of todos or reminders, with the chosen one beside it. */
export function ItemsPage<Other extends OtherRow = never>({
  source,
  others,
  actions,
  empty,
  mixed,
  saysDay,
  reorder,
  footer,
  unhide,
  children,
  ...frame
}: Props<Other>) {
  const here = place.useValue();
  const otherPane = here.id && others?.paneFor?.(here.id);
  const id = otherPane ? undefined : here.id;
  const rows = usePagedRows(source);
  const details = useQuery({
    queryKey: ['items.get', { id }],
    queryFn: id ? () => call('items.get', { id }) : skipToken,
  });

  // An id that the item no longer has leads to its present one. Undoing a change of kind takes the new id
  // away altogether, and the last answer then says which id has come back.
  const lastRead = details.isFetching ? undefined : details.data?.item;
  const presentId = (details.error ? lastRead?.formerId : lastRead?.id) ?? id;
  useLayoutEffect(() => {
    if (presentId !== id) showDetail(presentId);
  }, [id, presentId]);

  // Opening a workstream leads to its page. Passing over its row while the details are open does not.
  const [askedFor, setAskedFor] = useState<string>();
  const isAskedFor = lastRead !== undefined && lastRead.id === askedFor;
  const ownPage = isAskedFor ? ownPageOf(lastRead) : undefined;
  useLayoutEffect(() => {
    if (ownPage && ownPage !== place.get().page) goTo(ownPage);
  }, [ownPage]);

  async function onMissing(missing: string) {
    // If the item cannot be read, the details say why.
    const item = (await details.refetch()).data?.item;
    if (!item || place.get().id !== missing || ownPageOf(item)) return;
    const { page } = place.get();
    const isOtherKindsPage = ITEM_KINDS.some((kind) => kind !== item.kind && page === kindPage(kind));
    if (isInTrash(item) && page !== 'trash') goTo('trash', item.id);
    else if (isOtherKindsPage) goTo(kindPage(item.kind), item.id);
    else unhide?.(item);
  }

  const selection = useSelection(rows, {
    opening: {
      recordOf: (row) => (isItem(row) || others?.paneFor?.(row.id) ? row.id : undefined),
      onOpened: setAskedFor,
      onMissing: (missing) => void onMissing(missing),
      isUnsure: details.isFetching || presentId !== id,
    },
    opened: details.error ? undefined : details.data?.item,
  });

  return (
    <>
      <PageFrame {...frame}>
        {typeof children === 'function' ? children(selection.current) : children}
        <ItemList
          label={frame.title}
          rows={rows}
          others={others}
          actions={actions}
          selection={selection}
          empty={empty}
          mixed={mixed}
          saysDay={saysDay}
          reorder={reorder}
          onOpen={(item) => showDetail(item.id)}
        />
        {footer}
      </PageFrame>
      {id ? <DetailPane key={id} id={id} /> : otherPane}
    </>
  );
}
