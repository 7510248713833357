import { Layers } from 'lucide-react';
import type { WorkstreamProgress } from '../../../src-shared/contract/organise';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { ProgressMeter, useWorkstreamProgress } from '../../components/items/workstream-progress';
import { ItemsPage } from '../../components/page/items-page';
import { Empty } from '../../ui/controls/states';

function Progress({ done, total }: Pick<WorkstreamProgress, 'done' | 'total'>) {
  if (total === 0) return 'To group items here, select them on any page and press Shift+L';
  return (
    <>
      <ProgressMeter done={done} total={total} />, of its items, pull requests and remaining work
    </>
  );
}

export function WorkstreamPage({ name: id }: { name: string }) {
  const progress = useWorkstreamProgress(id);
  const title = useRead('items.get', { id }).data?.item.title;
  return (
    <ItemsPage
      title={title ?? progress?.title ?? id}
      subtitle={progress && <Progress done={progress.done} total={progress.total} />}
      source={{
        key: ['workstreams.items', id],
        fetch: (slice) => call('workstreams.items', { id, ...slice }),
      }}
      empty={
        <Empty icon={Layers} title="This workstream is in Trash">
          <p>Restore it there to see it again.</p>
        </Empty>
      }
    />
  );
}
