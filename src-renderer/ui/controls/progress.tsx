import { useState } from 'react';
import { usePageEvent } from '../../api/bridge';

/** Follows the progress events of one task in the main process. */
export function Progress({ task, label }: { task: string; label: string }) {
  const [{ done, total }, setProgress] = useState<{ done: number; total: number | null }>({
    done: 0,
    total: null,
  });
  usePageEvent('progress', (event) => event.task === task && setProgress(event));
  return (
    <div className="progress">
      <span className="muted">
        {label} {done > 0 && done.toLocaleString()} {done > 0 && total && `of ${total.toLocaleString()}`}
      </span>
      <progress aria-label={label} {...(total && { value: done, max: total })} />
    </div>
  );
}
