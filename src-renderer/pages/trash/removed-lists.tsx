import { RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Removed } from '../../../src-shared/records/lists';
import { plural } from '../../../src-shared/text';
import { call } from '../../api/bridge';
import { useNow } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ago } from '../../../src-shared/time/ago';
import { usePagedRows, type RowSource } from '../../ui/list/paged-rows';
import { RowList } from '../../ui/list/row-list';
import { RowText } from '../../ui/list/row-text';
import { useSelection } from '../../ui/list/selection';

const ROWS: RowSource<Removed> = { key: ['lists.removed'], fetch: (slice) => call('lists.trash', slice) };

function restore(removed: Removed[]) {
  const [first, second] = removed;
  const name = first && !second ? quote(first.title) : plural(removed.length, 'item');
  return act('lists.restore', { ids: removed.map(({ id }) => id) }, `Restored ${name}`);
}

export function RemovedLists({ empty }: { empty: ReactNode }) {
  const now = useNow();
  const rows = usePagedRows(ROWS);
  const selection = useSelection(rows, { opening: { recordOf: ({ id }) => id } });
  return (
    <RowList
      label="Removed from lists"
      rows={rows}
      selection={selection}
      empty={empty}
      commandsFor={(chosen) => [
        { label: 'Restore', icon: RotateCcw, keys: ['r'], run: () => restore(chosen) },
      ]}
      renderRow={(row) => (
        <>
          <Trash2 className="muted" />
          <RowText facts={[row.listTitle, `Removed ${ago(row.trashedAt, now)}`]} faded>
            {row.title}
          </RowText>
          <Button tabIndex={-1} onClick={() => void restore([row])}>
            Restore
          </Button>
        </>
      )}
    />
  );
}
