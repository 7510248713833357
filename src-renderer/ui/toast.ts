import { signal } from '../api/signal';

export interface ToastAction {
  label: string;
  run: () => void;
}

export interface Toast {
  text: string;
  /** Stays longer, since it has to be read. */
  error?: boolean;
  actions?: ToastAction[];
  /** What the Undo key runs while this toast shows. It is for a change that is not in the history. */
  undoes?: () => void;
}

export const currentToast = signal<Toast | null>(null);

export const showToast = (toast: Toast | null): void => currentToast.set(toast);

export const toastsOwnUndo = () => currentToast.get()?.undoes;

export function clearErrorToast(): void {
  if (currentToast.get()?.error) currentToast.set(null);
}
