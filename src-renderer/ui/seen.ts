// Tells when the user has really had something in front of them. A window that was left open overnight, and a
// popover that keeps current while it is hidden, show things to nobody.
import { desktop } from '../api/bridge';

const PRESENT_MS = 2 * 60_000;

/** A page is loaded because the user opened it or started Tend. */
let lastSignOfUser = Date.now();
const watchers = new Set<() => void>();

function noteUser(): void {
  lastSignOfUser = Date.now();
  for (const watcher of watchers) watcher();
}

for (const type of ['pointermove', 'keydown', 'wheel', 'focus'])
  window.addEventListener(type, noteUser, { capture: true, passive: true });

// The window is shown just after this event, so the check waits for the next frame.
window.tend.onEvent(({ type }) => type === 'shown' && requestAnimationFrame(noteUser));

/** A ref callback that calls `onSeen` once its element is in view, in a shown window, while the user is there. */
export const whenSeen = (onSeen: () => void) => (element: Element | null) => {
  if (!element) return;
  let isInView = false;
  let isAsking = false;
  async function check() {
    if (!isInView || isAsking || Date.now() - lastSignOfUser > PRESENT_MS) return;
    isAsking = true;
    if (await desktop('isShown')) onSeen();
    else isAsking = false;
  }
  const watcher = () => void check();
  const observer = new IntersectionObserver(
    (entries) => {
      isInView = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.5;
      watcher();
    },
    { threshold: 0.5 },
  );
  observer.observe(element);
  watchers.add(watcher);
  return () => {
    observer.disconnect();
    watchers.delete(watcher);
  };
};
