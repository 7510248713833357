import { useEffect, useRef, useState } from 'react';
import { AppError, messageOf } from '../../../src-shared/errors';
import { showError } from '../act';

/** The state of a form whose work takes time and may fail, such as connecting a service. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  /** The work goes on if the form is closed, and its failure then shows as a toast. */
  async function run(work: () => Promise<void>): Promise<void> {
    setBusy(true);
    setFailure(null);
    await work().catch((error: unknown) => (isShown.current ? setFailure(error) : showError(error)));
    setBusy(false);
  }

  return {
    busy,
    problem: failure === null ? null : messageOf(failure),
    /** The keychain did not take a secret, so the form may offer to keep it until Tend quits. */
    lacksKeychain: failure instanceof AppError && failure.code === 'needs-answer',
    /** Does nothing while earlier work is running. */
    attempt: (work: () => Promise<void>): void => void (busy || run(work)),
    /** Shows a problem that the form has found itself. */
    refuse: (problem: string): void => setFailure(problem),
  };
}
