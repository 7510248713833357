// A replica is all that a computer knows of one record's past. Merging two gives the same in any order.
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { editsIn, mergeDocuments, type SavedDocument } from './document';
import type { Values } from './shared-rows';

/** What is left of a record that Trash has deleted. */
export interface Tombstone {
  id: string | null;
  /** The edits that were known then. Any other brings the record back. */
  edits: string[];
}

export interface Replica {
  uid: string;
  table: string;
  document: Uint8Array | null;
  tombstone: Tombstone | null;
  /** Two replicas with the same version are the same. It is the digest of the heads, a dot, and that of the tombstone. */
  version: string;
}

/** Why a row does not show all of its document. */
export const INCOMPLETE = { no: 0, awaitsRecord: 1, notUnderstood: 2 } as const;

/** A row of `sync_records`, whose columns the migration describes. */
export interface StoredReplica extends Replica {
  agreed: Values | null;
  file: string | null;
  incomplete: number;
  purged: number;
}

const versionOf = (heads: string, tombstone: Tombstone | null) =>
  `${heads}.${tombstone ? digest([tombstone.id, tombstone.edits]) : ''}`;

const headsOf = ({ version }: Replica) => version.slice(0, version.indexOf('.'));

export const replicaOf = (
  { uid, table }: Pick<Replica, 'uid' | 'table'>,
  document: SavedDocument | null,
  tombstone: Tombstone | null,
): Replica => ({
  uid,
  table,
  document: document?.bytes ?? null,
  tombstone,
  version: versionOf(document ? digest(document.heads) : '', tombstone),
});

export function mergeTombstones(a: Tombstone | null, b: Tombstone | null): Tombstone | null {
  if (!a || !b) return a ?? b;
  return {
    id: (a.id ?? '') > (b.id ?? '') ? a.id : b.id,
    edits: [...new Set([...a.edits, ...b.edits])].sort(),
  };
}

export function mergeReplicas(a: Replica | undefined, b: Replica): Replica {
  if (!a || a.version === b.version) return a ?? b;
  const tombstone = mergeTombstones(a.tombstone, b.tombstone);
  const kept = a.document ? a : b;
  const merged =
    a.document && b.document && headsOf(a) !== headsOf(b)
      ? replicaOf(a, mergeDocuments(a.document, b.document), tombstone)
      : { ...a, document: kept.document, tombstone, version: versionOf(headsOf(kept), tombstone) };
  const isDeleted =
    tombstone && merged.document && editsIn(merged.document).every((edit) => tombstone.edits.includes(edit));
  return isDeleted ? replicaOf(a, null, tombstone) : merged;
}

type StoredRow = Omit<StoredReplica, 'tombstone' | 'agreed'> & Record<'tombstone' | 'agreed', string | null>;

const parse = <T>(json: string | null) => (json === null ? null : (JSON.parse(json) as T));

/** `clause` is the SQL after WHERE. */
export const replicasWhere = (store: Store, clause: string, params = {}): StoredReplica[] =>
  store
    .all<StoredRow>(`SELECT * FROM sync_records WHERE ${clause}`, params)
    .map((row) => ({ ...row, tombstone: parse(row.tombstone), agreed: parse(row.agreed) }));

export const findReplica = (store: Store, uid: string): StoredReplica | undefined =>
  replicasWhere(store, 'uid = :uid', { uid })[0];

export function saveReplica(store: Store, replica: Omit<StoredReplica, 'purged'>): void {
  const { uid, table, document, tombstone, version, agreed, file, incomplete } = replica;
  store.run(
    'REPLACE INTO sync_records VALUES (:uid, :table, :document, :tombstone, :version, :agreed, :file, :incomplete, 0)',
    {
      uid,
      table,
      document,
      tombstone: tombstone && JSON.stringify(tombstone),
      version,
      agreed: agreed && JSON.stringify(agreed),
      file,
      incomplete,
    },
  );
}
