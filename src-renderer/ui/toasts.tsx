import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { signal } from '../api/signal';
import { IconButton } from './buttons';
import { pressButtonsOnce } from './once';

export interface ToastAction {
  label: string;
  run: () => void;
}

interface Toast {
  text: string;
  /** Stays longer, since it has to be read. */
  error?: boolean;
  actions?: ToastAction[];
  /** What the Undo key runs while this toast shows. It is for a change that is not in the history. */
  undoes?: () => void;
}

const current = signal<Toast | null>(null);

export const showToast = (toast: Toast | null): void => current.set(toast);

export const toastsOwnUndo = () => current.get()?.undoes;

export function clearErrorToast(): void {
  if (current.get()?.error) current.set(null);
}

export function Toasts() {
  const toast = current.useValue();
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
