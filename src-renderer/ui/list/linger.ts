import { holdRereads } from '../../api/queries';

const LINGER_MS = 1200;

let timer: ReturnType<typeof setTimeout> | undefined;
let release: (() => void) | undefined;

export function stopLingering(): void {
  release?.();
  release = undefined;
}

/**
 * Keeps the rows where they are for a moment after a click on a tick. The next row would otherwise slide under
 * the pointer, and take a second click that was meant for this one. A key or any other click ends the moment.
 */
export function linger(): void {
  if (!release) holdRereads(new Promise((resolve) => (release = resolve)));
  clearTimeout(timer);
  timer = setTimeout(stopLingering, LINGER_MS);
}

const isOnTick = ({ target }: Event) =>
  target instanceof Element && target.closest('.list-row .tick') !== null;

window.addEventListener('keydown', stopLingering, { capture: true });
window.addEventListener('click', (event) => isOnTick(event) || stopLingering(), { capture: true });
