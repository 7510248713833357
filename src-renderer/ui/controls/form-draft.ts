// What was typed into a form, kept while the window is open. It is never written to disk, and holds no secret:
// a password or a key stays in the state of its own field.
import { signal } from '../../api/signal';

const drafts = signal<Partial<Record<string, object>>>({});

export const forgetFormDraft = (name: string): void => drafts.set({ ...drafts.get(), [name]: undefined });

export const useHasFormDraft = (name: string): boolean => drafts.useValue()[name] !== undefined;

export function useFormDraft<T extends object>(name: string, initial: T): [T, (change: Partial<T>) => void] {
  const draft = (drafts.useValue()[name] ?? initial) as T;
  return [draft, (change) => drafts.set({ ...drafts.get(), [name]: { ...draft, ...change } })];
}
