// Looks at a place without its key, and so without loading the library that encrypts.
import { type FSWatcher, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readAddress } from './address';
import { filesFolder, openFolder } from './folder';
import { openRemote } from './git-remote';
import { isKeyFile, isSyncFile } from './names';
import type { PlacedFile } from './place';
import type { Location, Storage } from './storage';

export async function openStorage(location: Location, mayBeNew: boolean): Promise<Storage> {
  const { kind, address } = readAddress(location.address);
  return kind === 'git' ? openRemote(address, location) : openFolder(address, location.home, mayBeNew);
}

/** The files of changes that the place holds now. */
export async function peek(location: Location): Promise<PlacedFile[]> {
  return (await openStorage(location, false)).files.filter((file) => !isKeyFile(file));
}

const REWATCH_MS = 5000;

/**
 * Calls `onChange` when a file of a folder comes, changes or goes, and returns the function that stops that. A git
 * remote and some network drives tell nothing, so the caller also has to peek from time to time.
 */
export function watchPlace(text: string, onChange: () => void): () => void {
  const { kind, address } = readAddress(text);
  if (kind === 'git') return () => undefined;
  const stopping = new AbortController();
  const { signal } = stopping;
  void (async () => {
    let watcher: FSWatcher | undefined;
    // A watch ends silently when its folder is replaced or unmounted, so it is renewed.
    while (!signal.aborted) {
      const old = watcher;
      watcher = await watchFolder(address, signal, onChange).catch(() => undefined);
      old?.close();
      // Files may have come before the watch began.
      if (watcher && !old) onChange();
      await sleep(REWATCH_MS, null, { ref: false, signal }).catch(() => undefined);
    }
  })();
  return () => stopping.abort();
}

async function watchFolder(chosen: string, signal: AbortSignal, onChange: () => void): Promise<FSWatcher> {
  const folder = await filesFolder(chosen);
  signal.throwIfAborted();
  return watch(folder, { persistent: false, signal }, (_event, name) => {
    if (!name || isSyncFile(name) || name.endsWith('.icloud')) onChange();
  }).on('error', onChange);
}
