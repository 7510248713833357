import { Trash2 } from 'lucide-react';
import { plural } from '../../src-shared/text';
import { act } from '../api/act';
import { call } from '../api/bridge';
import { useRead } from '../api/queries';
import { Button } from '../ui/buttons';
import { confirm } from '../ui/dialogs';
import { Empty } from '../ui/states';
import { showToast } from '../ui/toasts';
import { ItemsPage } from '../window/items-page';
import { showDetail } from '../window/place';

async function emptyTrash(count: number) {
  const body = 'Undo cannot bring them back. Tend makes a backup first.';
  if (
    !(await confirm({
      title: `Delete ${plural(count, 'item')} for good?`,
      body,
      verb: 'Empty Trash',
      danger: true,
    }))
  )
    return;
  showDetail();
  const deleted = await act('trash.empty', {});
  if (deleted !== undefined) showToast({ text: `Deleted ${plural(deleted, 'item')}` });
}

export function TrashPage() {
  const count = useRead('trash.list', { limit: 0 }).data?.total ?? 0;
  return (
    <ItemsPage
      title="Trash"
      subtitle="Kept for 30 days"
      tools={count > 0 && <Button onClick={() => void emptyTrash(count)}>Empty Trash</Button>}
      source={{ key: ['trash.rows'], fetch: (slice) => call('trash.list', slice) }}
      empty={
        <Empty icon={Trash2} title="Trash is empty">
          <p>Removed todos and closed reminders wait here, in case you want them back.</p>
        </Empty>
      }
    />
  );
}
