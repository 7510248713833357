import { useEffect, useState, type KeyboardEvent as ReactKeyboardEvent, type RefObject } from 'react';

/** Whether what the next key will act on is at hand, such as the selected rows or the next item of a walk. */
export type Readiness = 'ready' | 'fetching' | 'failed';

/** These keys do nothing by themselves, or only what the browser does with a real press. */
const NEVER_HELD = /^(?:Tab|Shift|Control|Alt|Meta)$/;

/**
 * Discards the keys that are pressed until `read` has ended. It is for the read that a dialog opens with: those
 * keys are meant for the dialog, and would act on the page under it.
 */
export async function withoutKeys<T>(read: Promise<T>): Promise<T> {
  function discard(event: KeyboardEvent) {
    event.preventDefault();
    event.stopPropagation();
  }
  window.addEventListener('keydown', discard, { capture: true });
  try {
    return await read;
  } finally {
    window.removeEventListener('keydown', discard, { capture: true });
  }
}

/**
 * Holds back the keys that are pressed in `area` while it is fetching, and presses them again once it is ready.
 * They therefore do the same on a slow computer as on a fast one. A failure discards them, and so does the
 * focus leaving, as it does for a dialog. Gives a function that says whether it has taken a press.
 */
export function useHeldKeys(readiness: Readiness, area: RefObject<HTMLElement | null>) {
  const [held, setHeld] = useState<KeyboardEvent[]>([]);
  if (readiness === 'failed' && held.length > 0) setHeld([]);

  useEffect(() => {
    const [next, ...later] = held;
    const element = area.current;
    if (!next) return;
    const discard = () => setHeld([]);
    function press() {
      if (document.activeElement !== element) return discard();
      setHeld(later);
      element?.dispatchEvent(new KeyboardEvent('keydown', next));
    }
    // One key at a time, so that each meets what the one before has left.
    const timer = readiness === 'fetching' ? undefined : setTimeout(press);
    element?.addEventListener('blur', discard);
    return () => {
      clearTimeout(timer);
      element?.removeEventListener('blur', discard);
    };
  }, [held, readiness, area]);

  return (event: ReactKeyboardEvent): boolean => {
    const isBehindOthers = held.length > 0 && event.isTrusted;
    if (NEVER_HELD.test(event.key) || !(readiness === 'fetching' || isBehindOthers)) return false;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) setHeld([...held, event.nativeEvent]);
    return true;
  };
}
