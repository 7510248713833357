// A task's UID and its record's uid follow from each other, so that nothing doubles when the links are lost.
import { randomBytes } from 'node:crypto';
import type { Instant } from '../../../src-shared/time/day';
import type { Store } from '../../kernel/store/store';
import { derivedUid } from '../../kernel/store/uids';
import { digest } from '../../platform/digest';
import { MERGED, type Merged, type Wanted } from './wanted';

const OWN_UID = /^tend-([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:-(\d{8}[\dTn]*))?(?:-r[\da-f]+)?$/;

/** `isFresh` gives a UID that has never been used, for a server that refuses one that returns. */
export const taskUid = ({ record, turn }: Wanted, isFresh: boolean): string =>
  ['tend', record, turn, isFresh && `r${randomBytes(4).toString('hex')}`].filter(Boolean).join('-');

export const isOwnUid = (uid: string): boolean => OWN_UID.test(uid);
export const turnInUid = (uid: string): string => OWN_UID.exec(uid)?.[2] ?? '';

/** The uid that the record of this task has, or is to get. One that was deleted for good is not given out again. */
export function recordUid(store: Store, task: string): string {
  let uid = OWN_UID.exec(task)?.[1] ?? derivedUid(`task ${task}`);
  while (store.get('SELECT 1 FROM purged WHERE uid = :uid', { uid })) uid = derivedUid(`again ${uid}`);
  return uid;
}

/** A move on the phone can make a list item of an item, or the reverse. Each of the two has the other's twin uid. */
export const twinUid = (uid: string): string =>
  uid.replace(/^[\da-f]{8}/, (digits) => (0xffffffff - parseInt(digits, 16)).toString(16).padStart(8, '0'));

/** What Tend held when it last wrote a task. It tells whose a difference is when the link cannot. */
export interface Stamp {
  record: string;
  updatedAt: Instant;
  had: (field: Merged, value: unknown) => boolean;
}

const shortDigest = (value: unknown) => digest(value).slice(0, 8);

export const writeStamp = ({ record, updatedAt, fields }: Wanted): string =>
  [record, updatedAt, ...MERGED.map((field) => shortDigest(fields[field]))].join('/');

export function readStamp(text: string): Stamp | undefined {
  const [record = '', updatedAt = '', ...digests] = text.split('/');
  if (digests.length !== MERGED.length) return undefined;
  return { record, updatedAt, had: (field, value) => digests[MERGED.indexOf(field)] === shortDigest(value) };
}
