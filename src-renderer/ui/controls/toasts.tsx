import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { currentToast, showToast, type Toast } from '../toast';
import { IconButton } from './buttons';
import { pressButtonsOnce } from './once';

export function Toasts() {
  const toast = currentToast.useValue();
  const [held, setHeld] = useState<Toast | null>(null);
  useEffect(() => {
    if (!toast || toast === held) return;
    const timer = setTimeout(() => showToast(null), toast.error ? 20_000 : 6_000);
    return () => clearTimeout(timer);
  }, [toast, held]);

  return (
    <div className="toasts" role="status" {...pressButtonsOnce}>
      {toast && (
        <div
          className="toast"
          data-error={toast.error}
          onPointerEnter={() => setHeld(toast)}
          onPointerLeave={() => setHeld(null)}
        >
          {toast.error && <CircleAlert />}
          <span>{toast.text}</span>
          {toast.actions?.map(({ label, run }) => (
            <button key={label} className="toast-action" onClick={run}>
              {label}
            </button>
          ))}
          {toast.error && <IconButton icon={X} label="Close" onClick={() => showToast(null)} />}
        </div>
      )}
    </div>
  );
}
