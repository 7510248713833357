import { AppError } from '../../../../src-shared/errors';
import { LARGEST_KEY_FILE, unlockKey } from './encryption';
import { idOfKey, isKeyFile, keyIdIn } from './names';
import type { Storage } from './storage';

export interface Secrets {
  /** The keys that were opened earlier. With any, the place must still hold one of them. */
  keys: string[];
  /** It is only used for a key file that none of the keys matches. */
  passphrase?: string | undefined;
}

const startAgain = ({ container }: Storage): string =>
  `delete ${container} and connect each computer again with one passphrase. Each of them keeps all its records.`;

export const noKeyFile = (storage: Storage): AppError =>
  new AppError(
    'unavailable',
    `${storage.shown} holds Tend’s files, but not yet their key file. Wait until it arrives. If it was deleted, put it back, or ${startAgain(storage)}`,
  );

/**
 * Opens every key file. There are several when computers made the place at the same time. `isWaiting` says
 * that one of them has not fully arrived.
 */
export async function openKeys(
  storage: Storage,
  { keys: known, passphrase }: Secrets,
): Promise<{ keys: string[]; isWaiting: boolean }> {
  const { shown } = storage;
  const keyFiles = storage.files.filter(isKeyFile);
  const keys = known.filter((key) => keyFiles.some(({ name }) => keyIdIn(name) === idOfKey(key)));
  const isOpen = (name: string) => keys.some((key) => idOfKey(key) === keyIdIn(name));
  if (known.length > 0 && keys.length === 0) {
    throw new AppError(
      'conflict',
      `${shown} was replaced: it no longer holds the key that this computer uses. Nothing was removed here. Connect again with its passphrase, or choose another place.`,
    );
  }

  const locked: string[] = [];
  for (const { name, bytes } of keyFiles) {
    if (isOpen(name) || !bytes || bytes > LARGEST_KEY_FILE) continue;
    if (!passphrase) {
      const why =
        keys.length > 0 ? `Another computer set up ${shown} at the same time.` : `${shown} is locked.`;
      throw new AppError('bad-input', `${why} Connect again with the passphrase.`);
    }
    const file = await storage.read(name);
    const key = file ? await unlockKey(file, passphrase) : 'incomplete';
    if (key === 'foreign') locked.push(name);
    else if (key !== 'incomplete' && idOfKey(key.toString()) === keyIdIn(name)) keys.push(key.toString());
  }

  const isLocked = locked.some((name) => !isOpen(name));
  if (isLocked && keys.length === 0) {
    throw new AppError(
      'bad-input',
      `The passphrase is wrong for ${shown}. Give the one that you chose on the first computer.`,
    );
  }
  if (isLocked) {
    throw new AppError(
      'conflict',
      `Two computers set up ${shown} with different passphrases, so they cannot read each other’s files. To mend it, ${startAgain(storage)}`,
    );
  }
  if (keys.length === 0) {
    throw new AppError(
      'unavailable',
      `The key file in ${shown} has not fully arrived. Have your sync service download the whole folder, and try again. If the file is damaged, ${startAgain(storage)}`,
    );
  }
  return { keys, isWaiting: keyFiles.some(({ name }) => !isOpen(name)) };
}
