import { Inbox } from 'lucide-react';
import type { Place } from '../../../src-shared/bridge';
import { plural } from '../../../src-shared/text';
import { useNow, useRead } from '../../api/queries';
import { freshness, useGitHub } from '../../components/github/freshness';

export function PopoverFooter({ onOpen }: { onOpen: (place: Place) => void }) {
  const waiting = useRead('proposals.count', {}).data ?? 0;
  const todos = useRead('today.counts', {}).data?.todos ?? 0;
  const github = useGitHub();
  const now = useNow();
  return (
    <footer>
      <button data-waiting={waiting > 0} onClick={() => onOpen({ page: 'approvals' })}>
        <Inbox /> {waiting > 0 ? `${waiting.toLocaleString()} to approve` : 'Nothing to approve'}
      </button>
      {github ? (
        <button
          className={github.problem ? 'late' : ''}
          title={github.problem ?? undefined}
          onClick={() => onOpen({ page: 'settings' })}
        >
          {freshness(github, now)}
        </button>
      ) : (
        <button onClick={() => onOpen({ page: 'todos' })}>{plural(todos, 'todo')}</button>
      )}
    </footer>
  );
}
