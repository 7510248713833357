import { AppError } from '../../../../src-shared/errors';
import { LARGEST_FILE, makeKey, seal, unsealer } from './encryption';
import { noKeyFile, openKeys, type Secrets } from './keys';
import { isKeyFile, keyFileName, newChangesName } from './names';
import { openStorage } from './peek';
import type { Place } from './place';
import type { Location, NewFile, Storage } from './storage';

const SHORTEST_PASSPHRASE = 8;

export interface OpenedPlace {
  place: Place;
  /** To be kept secret, and given to the next `openPlace`. */
  keys: string[];
}

function placeIn(storage: Storage, keys: string[], isWaitingForKey: boolean): Place {
  const files = storage.files.filter((file) => !isKeyFile(file));
  const sizes = new Map(files.map(({ name, bytes }) => [name, bytes]));
  const unseal = unsealer(keys);
  return {
    files,
    async read(name) {
      const bytes = sizes.get(name) ?? null;
      if (bytes !== null && bytes > LARGEST_FILE) return 'foreign';
      const file = bytes === null ? null : await storage.read(name);
      const content = file ? await unseal(file) : 'incomplete';
      return content === 'foreign' && isWaitingForKey ? 'incomplete' : content;
    },
    async write(contents, outdated) {
      const added: NewFile[] = [];
      for (const content of contents)
        added.push({ name: newChangesName(), content: await seal(content, keys) });
      const removed = outdated.filter((name) => sizes.has(name));
      if (added.length + removed.length > 0) await storage.write(added, removed);
      for (const { name, content } of added) sizes.set(name, content.length);
      return added.map(({ name, content }) => ({ name, bytes: content.length }));
    },
  };
}

async function unlock(storage: Storage, secrets: Secrets): Promise<OpenedPlace | null> {
  if (storage.files.length === 0) return null;
  if (!storage.files.some(isKeyFile)) throw noKeyFile(storage);
  const { keys, isWaiting } = await openKeys(storage, secrets);
  return { place: placeIn(storage, keys, isWaiting), keys };
}

/** Returns null if no computer has used the place. It changes nothing there. */
export async function openPlace(request: Location & Secrets): Promise<OpenedPlace | null> {
  return unlock(await openStorage(request, request.keys.length === 0), request);
}

/** Gives a place its key. If another computer has just done so, this opens the place with the passphrase. */
export async function createPlace(request: Location & Partial<Secrets>): Promise<OpenedPlace> {
  const { passphrase = '' } = request;
  const storage = await openStorage(request, true);
  const opened = await unlock(storage, { keys: [], passphrase });
  if (opened) return opened;
  checkNewPassphrase(passphrase);
  const { key, file } = await makeKey(passphrase);
  await storage.prepare();
  await storage.write([{ name: keyFileName(key), content: file }], []);
  return { place: placeIn(storage, [key], false), keys: [key] };
}

export function checkNewPassphrase(passphrase: string): void {
  if (Array.from(passphrase.normalize('NFC')).length >= SHORTEST_PASSPHRASE) return;
  throw new AppError(
    'bad-input',
    `Choose a passphrase of at least ${SHORTEST_PASSPHRASE} characters. Four or five unrelated words make a good one.`,
  );
}
