import { useEffect, useState, type KeyboardEvent as ReactKeyboardEvent, type RefObject } from 'react';

/** Whether the rows that the user has selected are all at hand. */
export type Readiness = 'ready' | 'fetching' | 'failed';

/** These keys do nothing by themselves, or only what the browser does with a real press. */
const NEVER_HELD = /^(?:Tab|Shift|Control|Alt|Meta)$/;

/**
 * Holds back the keys that are pressed while the selected rows are being fetched, and presses them again once
 * those have come. Gives a function that says whether it has taken a press.
 */
export function useHeldKeys(readiness: Readiness, list: RefObject<HTMLElement | null>) {
  const [held, setHeld] = useState<KeyboardEvent[]>([]);

  useEffect(() => {
    const [next, ...later] = held;
    if (!next || readiness === 'fetching') return;
    // One key at a time, so that each meets what the one before has left. A dialog that opens ends the rest.
    const timer = setTimeout(() => {
      const isWanted = readiness === 'ready' && document.activeElement === list.current;
      setHeld(isWanted ? later : []);
      if (isWanted) list.current?.dispatchEvent(new KeyboardEvent('keydown', next));
    });
    return () => clearTimeout(timer);
  }, [held, readiness, list]);

  return (event: ReactKeyboardEvent): boolean => {
    const isBehindOthers = held.length > 0 && event.isTrusted;
    if (NEVER_HELD.test(event.key) || !(readiness === 'fetching' || isBehindOthers)) return false;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) setHeld([...held, event.nativeEvent]);
    return true;
  };
}
