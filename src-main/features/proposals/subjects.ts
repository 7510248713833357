// A proposal rests on every record that it names: as its target, as its witness or in its command.
import type { Proposal } from '../../../src-shared/records/proposals';
import { idsIn, isRecordId } from '../../../src-shared/records/references';
import { proposals } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { uidOf } from '../../kernel/store/references';
import { RecordTable, type AnyTable } from '../../kernel/store/table';

export type Subjects = Pick<Proposal, 'target' | 'witness'> & Partial<Pick<Proposal, 'command'>>;

/** The table whose ids have this one's prefix. An id without a prefix is the name of a setting. */
export const tableOf = (id: string): AnyTable | undefined =>
  RecordTable.all.find((table) => 'uid' in table.schema.fields === isRecordId(id) && table.owns(id));

/** The records that only the command names. */
export function commandSubjects({ target, witness, command }: Subjects): string[] {
  const ids = command?.name === 'settings.update' ? Object.keys(command.input) : idsIn(command?.input);
  return [...new Set(ids)].filter((id) => id !== target && id !== witness && tableOf(id));
}

/** The proposals that meet the SQL `condition` and rest on one of these records. */
export function proposalsRestingOn(store: Store, ids: string[], condition: string): Proposal[] {
  if (ids.length === 0) return [];
  const wanted = new Set(ids);
  const given = '(SELECT value FROM json_each(:ids))';
  return proposals
    .where(
      store,
      `${condition} AND (target IN ${given} OR witness IN ${given} OR EXISTS (
         SELECT 1 FROM json_tree(command) AS part WHERE part.atom IN ${given} OR part.key IN ${given}))`,
      { ids: JSON.stringify(ids.map((id) => uidOf(store, id))) },
    )
    .filter((each) =>
      [each.target, each.witness, ...commandSubjects(each)].some((id) => id && wanted.has(id)),
    );
}

/** The records that the running write has changed, and those that belong to one of them or link to it. */
export function changedSubjects(store: Store): string[] {
  const tables = RecordTable.all.filter(({ name }) => name !== proposals.name);
  const changed = tables.flatMap((table) => table.touched(store));
  if (changed.length === 0) return [];
  const uids = JSON.stringify(changed.map((id) => uidOf(store, id)));
  const linking = tables.flatMap((table) =>
    table.columns
      .filter(
        ({ field, refers, stored }) =>
          refers && stored === 'plain' && table.schema.fields[field]?.owner === 'user',
      )
      .flatMap(({ column }) =>
        store.all<{ id: string }>(
          `SELECT ${table.idSql} AS id FROM ${table.name} WHERE ${column} IN (SELECT value FROM json_each(:uids))`,
          { uids },
        ),
      )
      .map(({ id }) => id),
  );
  return [...changed, ...linking];
}
