// A stored reference is a uid, so an id is only a label and changing one touches one field. Code and people
// still speak in ids, and these two functions translate. A text that names no record passes through both as it is.
import { isRecordId } from '../../../src-shared/records/references';
import type { Store } from './store';

export const isUid = (text: string): boolean => /^[\da-f]{8}-[\da-f-]{27}$/.test(text);

const UID_OF_ID = `SELECT uid FROM items WHERE public_id = :id OR former_id = :id
  UNION ALL SELECT uid FROM lists WHERE :prefix = 'LIST' AND id = :number
  UNION ALL SELECT uid FROM list_items WHERE :prefix = 'ITEM' AND id = :number
  UNION ALL SELECT uid FROM other_ids WHERE id = :id
  UNION ALL SELECT uid FROM purged WHERE id = :id`;

/** A purged item that had changed kind has two ids. The one that it had last was recorded last. */
const ID_OF_UID = `SELECT public_id AS id FROM items WHERE uid = :uid
  UNION ALL SELECT 'LIST-' || id FROM lists WHERE uid = :uid
  UNION ALL SELECT 'ITEM-' || id FROM list_items WHERE uid = :uid
  UNION ALL SELECT id FROM purged WHERE rowid = (SELECT max(rowid) FROM purged WHERE uid = :uid)`;

/** The uid of the item, list or list item that has or had this id. */
export function uidOf(store: Store, id: string): string {
  if (!isRecordId(id)) return id;
  const [prefix, number] = id.split('-');
  return store.get<{ uid: string }>(UID_OF_ID, { id, prefix, number: Number(number) })?.uid ?? id;
}

export function idOfUid(store: Store, uid: string): string {
  return isUid(uid) ? (store.get<{ id: string }>(ID_OF_UID, { uid })?.id ?? uid) : uid;
}
