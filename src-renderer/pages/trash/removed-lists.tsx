import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Removed } from '../../../src-shared/records/lists';
import { call } from '../../api/bridge';
import { useNow } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { Button } from '../../ui/buttons';
import { ago } from '../../ui/format';
import { usePagedRows, type RowSource } from '../../ui/paged-rows';
import { RowList, RowText } from '../../ui/row-list';
import { useSelection } from '../../ui/selection';

const ROWS: RowSource<Removed> = { key: ['lists.removed'], fetch: (slice) => call('lists.trash', slice) };

const restore = ({ id, title }: Removed) => act('lists.restore', { ids: [id] }, `Restored ${quote(title)}`);

export function RemovedLists({ empty }: { empty: ReactNode }) {
  const now = useNow();
  const rows = usePagedRows(ROWS);
  const selection = useSelection(rows);
  return (
    <RowList
      label="Removed from lists"
      rows={rows}
      selection={selection}
      empty={empty}
      keys={{ r: () => selection.current && restore(selection.current) }}
      renderRow={(row) => (
        <>
          <Trash2 className="muted" />
          <RowText facts={[row.listTitle, `Removed ${ago(row.trashedAt, now)}`]} faded>
            {row.title}
          </RowText>
          <Button tabIndex={-1} onClick={() => void restore(row)}>
            Restore
          </Button>
        </>
      )}
    />
  );
}
