// Looks at a place without its key, and so without loading the library that encrypts.
import { type FSWatcher, watch } from 'node:fs';
import { readAddress } from './address';
import { filesFolder, openFolder } from './folder';
import { openRemote } from './git-remote';
import { isKeyFile, isSyncFile } from './names';
import type { PlacedFile } from './place';
import type { Location, Storage } from './storage';

export async function openStorage(location: Location, mayBeNew: boolean): Promise<Storage> {
  const address = readAddress(location.address);
  return address.kind === 'git'
    ? openRemote(address, location)
    : openFolder(address.address, location.home, mayBeNew);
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
  let watcher: FSWatcher | undefined;
  // A watch ends silently when its folder is replaced or unmounted, so it is renewed.
  const renew = () => {
    const old = watcher;
    try {
      watcher = watch(filesFolder(address), { persistent: false }, (_event, name) => {
        if (!name || isSyncFile(name) || name.endsWith('.icloud')) onChange();
      }).on('error', onChange);
    } catch {
      watcher = undefined;
    }
    old?.close();
    return Boolean(old) !== Boolean(watcher);
  };
  renew();
  const timer = setInterval(() => renew() && onChange(), REWATCH_MS).unref();
  return () => {
    clearInterval(timer);
    watcher?.close();
  };
}
