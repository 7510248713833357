import { useEffect, type ReactNode } from 'react';
import { usePagedRows, type RowSource } from '../../ui/paged-rows';
import { place, showDetail } from '../../ui/place';
import { useSelection } from '../../ui/selection';
import { DetailPane } from '../detail/detail-pane';
import { ItemList } from '../items/item-list';
import type { ListedRow } from '../suggestions/commands';
import { PageFrame, type FrameProps } from './page-frame';

interface Props extends FrameProps {
  source: RowSource<ListedRow>;
  empty: ReactNode;
  mixed?: boolean;
}

/** A list of todos or reminders, with the chosen one beside it. `children` go above the list. */
export function ItemsPage({ source, empty, mixed, children, ...frame }: Props) {
  const { id } = place.useValue();
  const rows = usePagedRows(source);
  const selection = useSelection(rows, id);
  const cursorId = selection.current?.kind === 'suggestion' ? undefined : selection.current?.id;

  useEffect(() => {
    // The pane follows the cursor, unless an edit in the pane is what moved its row away.
    if (cursorId && place.get().id && document.activeElement?.matches('.row-list')) showDetail(cursorId);
  }, [cursorId]);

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
          onOpen={(item) => showDetail(item.id)}
        />
      </PageFrame>
      {id && <DetailPane key={id} id={id} />}
    </>
  );
}
