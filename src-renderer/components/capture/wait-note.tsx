import { Hourglass } from 'lucide-react';
import type { Capture } from '../../../src-shared/language/capture';
import { unreadWaitNotice } from '../../../src-shared/language/quick-add/unread-notice';
import { describeWait } from '../../../src-shared/rules/wait';
import { useNow } from '../../api/queries';
import { formatDue } from '../../../src-shared/time/date-words';

/** Says what the todo will wait for, or that its condition could not be read. */
export function WaitNote({ capture: { wait, unreadWait } }: { capture: Capture }) {
  const { today } = useNow();
  const note = wait ? describeWait(wait, (due) => formatDue(due, today)) : unreadWaitNotice(unreadWait);
  return (
    note && (
      <p className="capture-advice" role="status">
        <Hourglass /> {note}
      </p>
    )
  );
}
