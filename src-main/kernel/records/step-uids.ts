// What identifies the todo that a workstream's step becomes. A migration gave the same values, so they must never change.
import type { ChecklistItem, Item } from '../../../src-shared/records';
import { derivedUid } from '../store/uids';

export const stepUid = (workstreamUid: string, { id }: ChecklistItem): string =>
  derivedUid(`step ${workstreamUid} ${id}`);

export const stepOrigin = (uid: string): string => `step:${uid}`;

/** Whether an item began as a line of a workstream's checklist or file. */
export const wasStep = ({ uid, origin }: Pick<Item, 'uid' | 'origin'>): boolean => origin === stepOrigin(uid);
