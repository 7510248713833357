import { useSyncExternalStore } from 'react';

/** A value that any code can set and any component can follow. */
export function signal<T>(value: T) {
  const listeners = new Set<() => void>();
  const get = () => value;
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    set: (next: T) => {
      value = next;
      for (const listener of listeners) listener();
    },
    useValue: () => useSyncExternalStore(subscribe, get),
  };
}

/** A signal that is kept when Tend quits, for a page's filters and the like. */
export function rememberedSignal<T extends object>(name: string, initial: T) {
  const key = `filters:${name}`;
  const current = signal<T>({ ...initial, ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<T>) });
  return {
    useValue: current.useValue,
    change: (part: Partial<T>) => {
      current.set({ ...current.get(), ...part });
      localStorage.setItem(key, JSON.stringify(current.get()));
    },
  };
}
