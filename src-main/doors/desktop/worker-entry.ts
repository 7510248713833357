// A worker starts here, so that the rest of it is loaded from the cache of compiled code.
import { workerData } from 'node:worker_threads';
import { cacheCompiledCode } from '../../platform/compile-cache';

cacheCompiledCode((workerData as { home: string }).home);
void import('./worker');
