// One count of a workstream's progress, for its row and its page. The sidebar shows the same two numbers.
import type { WorkstreamProgress } from '../../../src-shared/contract/organise';
import { useRead } from '../../api/queries';

export const useWorkstreamProgress = (id: string): WorkstreamProgress | undefined =>
  useRead('workstreams.list', {}).data?.find((each) => each.id === id);

export function ProgressMeter({ done, total }: Pick<WorkstreamProgress, 'done' | 'total'>) {
  return (
    <>
      <span className="meter">
        <span style={{ width: `${(100 * done) / total}%` }} />
      </span>
      {done}/{total} done
    </>
  );
}

export function WorkstreamNote({ id }: { id: string }) {
  const progress = useWorkstreamProgress(id);
  return progress?.total ? <ProgressMeter {...progress} /> : null;
}
