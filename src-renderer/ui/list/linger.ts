import { holdRereads } from '../../api/queries';

const LINGER_MS = 1200;

let timer: ReturnType<typeof setTimeout> | undefined;
let release: (() => void) | undefined;

export function stopLingering(): void {
  release?.();
  release = undefined;
}

/**
 * Keeps the rows where they are for a moment after a tick. The next row would otherwise slide under the pointer or
 * the cursor, and take a second press that was meant for this one. Any other key or click ends the moment.
 */
export function linger(): void {
  if (!release) holdRereads(new Promise((resolve) => (release = resolve)));
  clearTimeout(timer);
  timer = setTimeout(stopLingering, LINGER_MS);
}

const isOnTick = ({ target }: Event) =>
  target instanceof Element && target.closest('.list-row .tick') !== null;

const isTickKey = ({ key, target }: KeyboardEvent) =>
  [' ', 'c'].includes(key) && target instanceof Element && target.matches('.row-list, body');

window.addEventListener('keydown', (event) => isTickKey(event) || stopLingering(), { capture: true });
window.addEventListener('click', (event) => isOnTick(event) || stopLingering(), { capture: true });
