import { desktop } from '../api/bridge';

/** A ref that keeps a frameless window as tall as this element. */
export function fitWindow(element: HTMLElement | null) {
  if (!element) return;
  const observer = new ResizeObserver(
    () => void desktop('resize', Math.ceil(element.getBoundingClientRect().height)),
  );
  observer.observe(element);
  return () => observer.disconnect();
}
