import type { Core } from '../../kernel/core/core';

const LAST_TRY_MS = 3000;

/** Runs `work` with a signal that aborts a little after Tend has begun to quit, so that a last change still leaves. */
export async function untilSoonAfterQuit<T>(
  { closing }: Core,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const countDown = () => (timer = setTimeout(() => controller.abort(), LAST_TRY_MS));
  if (closing.aborted) countDown();
  closing.addEventListener('abort', countDown);
  try {
    return await work(controller.signal);
  } finally {
    closing.removeEventListener('abort', countDown);
    clearTimeout(timer);
  }
}
