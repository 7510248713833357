import { Stamp } from 'lucide-react';
import type { Place } from '../../../src-shared/bridge';
import { plural } from '../../../src-shared/text';
import { useNow, useRead } from '../../api/queries';
import { freshness, useGitHub } from '../../components/github/freshness';
import { useLastingSyncProblems } from '../../components/sync/sync-problem';
import { useWaitingCount } from '../../components/today/waiting-count';

export function PopoverFooter({ onOpen }: { onOpen: (place: Place) => void }) {
  const proposals = useRead('proposals.count', {}).data ?? 0;
  const waiting = useWaitingCount();
  const todos = useRead('today.counts', {}).data?.todos ?? 0;
  const github = useGitHub();
  const [failing] = useLastingSyncProblems();
  const now = useNow();
  return (
    <footer>
      {proposals > 0 ? (
        <button data-waiting onClick={() => onOpen({ page: 'approvals' })}>
          <Stamp /> {proposals.toLocaleString()} to approve
        </button>
      ) : (
        <button onClick={() => onOpen({ page: 'today' })}>Open the window</button>
      )}
      {failing ? (
        <button
          className="late"
          title={failing.problem}
          onClick={() => onOpen({ page: 'settings', id: failing.section })}
        >
          {failing.section} needs attention
        </button>
      ) : waiting > 0 && !github?.problem ? (
        <button onClick={() => onOpen({ page: 'waiting' })}>
          {waiting.toLocaleString()} waiting on others
        </button>
      ) : github ? (
        <button
          className={github.problem ? 'late' : ''}
          title={github.problem ?? undefined}
          onClick={() => onOpen({ page: 'settings', id: 'GitHub' })}
        >
          {freshness(github, now)}
        </button>
      ) : (
        <button onClick={() => onOpen({ page: 'todos' })}>{plural(todos, 'todo')}</button>
      )}
    </footer>
  );
}
