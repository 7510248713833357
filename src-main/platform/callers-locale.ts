// A command that the app runs for a terminal words its dates as that terminal does.
import { AsyncLocalStorage } from 'node:async_hooks';
import { overrideDateLocale } from '../../src-shared/time/date-words';

const callers = new AsyncLocalStorage<{ locale?: string }>();

/** Only `work` and what it awaits see the locale. A timer that it leaves behind has the app's own again. */
export async function withCallersLocale<T>(locale: string, work: () => Promise<T>): Promise<T> {
  overrideDateLocale(() => callers.getStore()?.locale);
  const caller: { locale?: string } = { locale };
  try {
    return await callers.run(caller, work);
  } finally {
    delete caller.locale;
  }
}

/** For what the app does for itself in the middle of a caller's command. */
export const withOwnLocale = <T>(work: () => T): T => callers.run({}, work);
