// The names of the files in a place. Sync services make conflict copies by adding words anywhere in a name.
import { hash, randomBytes } from 'node:crypto';

const OWN_NAME = /(?:key|changes)-[\da-f]{32}|\.age$/;
/** Tend's own drafts, and what services are still downloading, such as `.syncthing.NAME.tmp` and `NAME.!sync`. */
const UNFINISHED = /^[.~]|\.(?:tmp|temp|part|partial|download|crdownload|!sync)$/i;

/** Whether this is a key file, a file of changes or a conflict copy of one. */
export const isSyncFile = (name: string): boolean => OWN_NAME.test(name) && !UNFINISHED.test(name);

export const newChangesName = (): string => `changes-${randomBytes(16).toString('hex')}.age`;

/** A key file is named by a hash of its key, so that whoever holds the key knows the file without opening it. */
export const idOfKey = (key: string): string => hash('sha256', `Tend sync key file ${key}`).slice(0, 32);

export const keyFileName = (key: string): string => `key-${idOfKey(key)}.age`;

/** The id of the key that a file holds. A file of changes has none. */
export const keyIdIn = (name: string): string | undefined => /key-([\da-f]{32})/.exec(name)?.[1];

export const isKeyFile = ({ name }: { name: string }): boolean => keyIdIn(name) !== undefined;
