import { Inbox } from 'lucide-react';
import type { Place } from '../../src-shared/bridge';
import { plural } from '../../src-shared/text';
import { useRead } from '../api/queries';

export function PopoverFooter({ onOpen }: { onOpen: (place: Place) => void }) {
  const waiting = useRead('proposals.count', {}).data ?? 0;
  const todos = useRead('today.counts', {}).data?.todos ?? 0;
  return (
    <footer>
      <button data-waiting={waiting > 0} onClick={() => onOpen({ page: 'approvals' })}>
        <Inbox /> {waiting > 0 ? `${waiting.toLocaleString()} to approve` : 'Nothing to approve'}
      </button>
      <button onClick={() => onOpen({ page: 'todos' })}>{plural(todos, 'todo')}</button>
    </footer>
  );
}
