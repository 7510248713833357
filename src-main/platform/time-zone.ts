/**
 * Makes this process read the system's zone again, which it otherwise does only at its start. Node does so
 * whenever TZ is changed or deleted, even if it was not set. It works on the main thread, for all threads.
 */
export function rereadSystemZone(): void {
  if (process.env.TZ === undefined) delete process.env.TZ;
}
