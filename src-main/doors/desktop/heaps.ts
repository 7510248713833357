// V8 would grow its young heaps by 60 MB with use, and keep them.
import { flushCompileCache } from 'node:module';
import { app } from 'electron';

/** Must run before Electron is ready. */
export const limitPageHeaps = (): void => app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2');

/** This thread's stays as small as it is, while a worker's starts large. */
export function limitOwnHeap(): void {
  // Cached code is good only under the flags that it was saved with, which the next launch must find unchanged.
  flushCompileCache();
  process
    .getBuiltinModule('node:v8')
    .setFlagsFromString('--semi-space-growth-factor=1 --min-semi-space-size=16');
}
