// A row never refers to a record that is not here. Its document keeps the reference, for when that record comes.
import type { Store } from '../../kernel/store/store';
import type { AnyTable } from '../../kernel/store/table';
import { reset, isWhole, type Outcome } from './outcome';
import { INCOMPLETE, replicasWhere, type StoredReplica } from './replicas';
import { REFERENCES, referencesIn } from './shared-rows';

const hasRowSql = (uid: string) =>
  ['items', 'lists', 'list_items']
    .map((table) => `EXISTS (SELECT 1 FROM ${table} AS other WHERE other.uid = ${uid})`)
    .join(' OR ');

/** A restore lists what it takes away as purged too, but on that computer alone, so its document stays. */
const isPurgedSql = (uid: string) => `${uid} IN (SELECT uid FROM purged)
  AND NOT EXISTS (SELECT 1 FROM sync_records AS other WHERE other.uid = ${uid} AND document IS NOT NULL)`;

const isHereSql = (uid: string, needsRow: boolean) =>
  needsRow ? hasRowSql(uid) : `${hasRowSql(uid)} OR ${isPurgedSql(uid)}`;

/** Whether other records may refer to this one. Without `needsRow`, it may be one that Trash has deleted. */
export const isHere = (store: Store, uid: string, needsRow: boolean): boolean =>
  store.get(`SELECT 1 WHERE ${isHereSql(':uid', needsRow)}`, { uid }) !== undefined;

const LOOSE = REFERENCES.map(
  ({ table, sql, needsRow }) =>
    `SELECT uid FROM ${table.name} WHERE length(${sql}) = 36 AND NOT (${isHereSql(`${table.name}.${sql}`, needsRow)})`,
).join(' UNION ALL ');

/** The records whose rows refer to one that has gone, whether an arrival, Undo or Redo left them so. */
export const withLooseEnds = (store: Store): StoredReplica[] =>
  replicasWhere(store, `uid IN (${LOOSE}) AND agreed IS NOT NULL`);

/** Leaves out references to records that are not here. A record that cannot do without one waits for it. */
export function withoutLooseEnds(
  table: AnyTable,
  outcome: Outcome,
  isHere: (uid: string, needsRow: boolean) => boolean,
): Outcome {
  const loose = referencesIn(table, outcome.values ?? {}).filter(
    ({ uid, needsRow }) => !isHere(uid, needsRow),
  );
  if (loose.length === 0) return outcome;
  const values = { ...outcome.values };
  for (const { field } of loose) reset(values, field, null);
  return {
    ...outcome,
    values: isWhole(table, values) ? values : null,
    incomplete: outcome.incomplete || INCOMPLETE.awaitsRecord,
  };
}
