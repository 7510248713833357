import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { isInTrash } from '../../../src-shared/rules/views/item';
import { call } from '../../api/bridge';
import { usePagedRows, type RowSource } from '../../ui/list/paged-rows';
import { goTo, place, showDetail } from '../../ui/place';
import type { Reorder } from '../../ui/list/row-reorder';
import { useSelection } from '../../ui/list/selection';
import { DetailPane } from '../detail/detail-pane';
import { ItemList } from '../items/item-list';
import { isSuggestion, type ListedRow } from '../suggestions/commands';
import { PageFrame, type FrameProps } from './page-frame';

interface Props extends FrameProps {
  source: RowSource<ListedRow>;
  empty: ReactNode;
  mixed?: boolean;
  reorder?: Reorder<ListedRow>;
  /** Below the list. */
  footer?: ReactNode;
  /** Changes the page's filters so that they no longer hide an item that has been opened. */
  unhide?: (item: ItemView) => void;
}

/** A list of todos or reminders, with the chosen one beside it. `children` go above the list. */
export function ItemsPage({ source, empty, mixed, reorder, footer, unhide, children, ...frame }: Props) {
  const { id } = place.useValue();
  const rows = usePagedRows(source);
  const details = useQuery({
    queryKey: ['items.get', { id }],
    queryFn: id ? () => call('items.get', { id }) : skipToken,
  });

  async function onMissing(missing: string) {
    // If the item cannot be read, the details say why.
    const item = (await details.refetch()).data?.item;
    if (!item || place.get().id !== missing) return;
    if (isInTrash(item) && place.get().page !== 'trash') goTo('trash', item.id);
    else unhide?.(item);
  }

  const selection = useSelection(rows, {
    opening: {
      recordOf: (row) => (isSuggestion(row) ? undefined : row.id),
      onMissing: (missing) => void onMissing(missing),
    },
    opened: details.error ? undefined : details.data?.item,
  });

  return (
    <>
      <PageFrame {...frame}>
        {children}
        <ItemList
          label={frame.title}
          rows={rows}
          selection={selection}
          empty={empty}
          mixed={mixed}
          reorder={reorder}
          onOpen={(item) => showDetail(item.id)}
        />
        {footer}
      </PageFrame>
      {id && <DetailPane key={id} id={id} />}
    </>
  );
}
