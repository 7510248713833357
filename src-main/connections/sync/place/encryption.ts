// Everything here is the age format (https://age-encryption.org/v1), as its library writes it.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { AppError } from '../../../../src-shared/errors';
import type { Unreadable } from './place';

/** scrypt with N = 2^17 takes 128 MB and about a third of a second. */
const WORK_FACTOR = 17;
const LARGEST_CONTENT = 128 * 1024 * 1024;
/** Content that cannot be compressed grows a little. */
export const LARGEST_FILE = LARGEST_CONTENT + 1024 * 1024;
export const LARGEST_KEY_FILE = 4096;
const FIRST_LINE = 'age-encryption.org/v1\n';
const LONGEST_HEADER = 16 * 1024;

/** A header ends with a line that holds its MAC. */
function headerOf(file: Buffer): Buffer | Unreadable {
  const start = file.toString('latin1', 0, LONGEST_HEADER);
  // Some services give a file its full length first, and fill it in afterwards.
  const arrived = start.split('\0', 1)[0] ?? '';
  if (!FIRST_LINE.startsWith(arrived.slice(0, FIRST_LINE.length))) return 'foreign';
  const last = /\n--- .{43}\n/.exec(arrived);
  if (last) return file.subarray(0, last.index + last[0].length);
  return arrived.length < LONGEST_HEADER ? 'incomplete' : 'foreign';
}

/** A file whose header opens was made with the key, so a failure after that means that it is cut off or damaged. */
async function decrypt(decrypter: Decrypter, file: Buffer): Promise<Buffer | Unreadable> {
  const header = headerOf(file);
  if (typeof header === 'string') return header;
  try {
    return Buffer.from(await decrypter.decrypt(file));
  } catch {
    return decrypter.decryptHeader(header).then(
      () => 'incomplete',
      () => 'foreign',
    );
  }
}

export async function makeKey(passphrase: string): Promise<{ key: string; file: Buffer }> {
  const key = await generateX25519Identity();
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase.normalize('NFC'));
  encrypter.setScryptWorkFactor(WORK_FACTOR);
  return { key, file: Buffer.from(await encrypter.encrypt(key)) };
}

/** A key file that another passphrase locks is `foreign`, and one that is cut off or damaged is `incomplete`. */
export async function unlockKey(file: Buffer, passphrase: string): Promise<Buffer | Unreadable> {
  if (typeof headerOf(file) === 'string') return 'incomplete';
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase.normalize('NFC'));
  return decrypt(decrypter, file);
}

/**
 * Compresses and encrypts for each of the keys. Their recipients are stored nowhere, and age's files do not
 * reveal them, so only a holder of a key can make a file that the key opens.
 */
export async function seal(content: Buffer, keys: string[]): Promise<Buffer> {
  if (content.length > LARGEST_CONTENT) throw new AppError('failed', 'The changes are too large to be sent.');
  const encrypter = new Encrypter();
  for (const key of keys) encrypter.addRecipient(await identityToRecipient(key));
  return Buffer.from(await encrypter.encrypt(await promisify(gzip)(content)));
}

export function unsealer(keys: string[]): (file: Buffer) => Promise<Buffer | Unreadable> {
  const decrypter = new Decrypter();
  for (const key of keys) decrypter.addIdentity(key);
  return async (file) => {
    const compressed = await decrypt(decrypter, file);
    if (typeof compressed === 'string') return compressed;
    return promisify(gunzip)(compressed, { maxOutputLength: LARGEST_CONTENT }).catch(
      () => 'foreign' as const,
    );
  };
}
