import type { Store } from './store';

/** The first number counts this connection's changes, and the second moves with those of any other. */
const VERSION = `SELECT total_changes() || ' ' || data_version AS version FROM pragma_data_version`;

/**
 * Makes a function that gives what `read` gave last time, until the store or `key` changes. After a change,
 * the windows and the tray ask many questions that begin with the same slow read. Callers share the result, so
 * they must not alter it.
 */
export function untilChanged<T>(): (store: Store, key: string, read: () => T) => T {
  const kept = new WeakMap<Store, { stamp: string; value: T }>();
  return (store, key, read) => {
    const stamp = `${store.get(VERSION)?.version} ${key}`;
    const last = kept.get(store);
    if (last?.stamp === stamp) return last.value;
    const value = read();
    // A write may yet be rolled back, which the version would not show.
    if (!store.isWriting) kept.set(store, { stamp, value });
    return value;
  };
}
