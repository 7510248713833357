// A proposal rests on every record that it names: as its target, as its witness or in its command.
import type { Proposal } from '../../../src-shared/records/proposals';
import { proposals } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { Table } from '../../kernel/store/table';

export type Subjects = Pick<Proposal, 'target' | 'witness'> & Partial<Pick<Proposal, 'command'>>;

/** The fields of a record or of a command's input that hold ids. */
export const ID_KEY = /^(?:ids?|list|before|\w+Id)$/;

const ID = /^[A-Z]+-\d+$/;

/** The ids that a record or a command's input holds, at any depth. */
export function idsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'string') return ID_KEY.test(key) && ID.test(value) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((each) => idsIn(each, key));
  return Object.entries(value ?? {}).flatMap(([name, each]) => idsIn(each, name));
}

/** The table whose ids have this one's prefix. An id without a prefix is the name of a setting. */
export const tableOf = (id: string): Table<{ id: string }> | undefined =>
  Table.all.find((table) => (table.schema.prefix !== undefined) === ID.test(id) && table.keyOf(id) !== null);

/** The records that only the command names. */
export function commandSubjects({ target, witness, command }: Subjects): string[] {
  const ids = command?.name === 'settings.update' ? Object.keys(command.input) : idsIn(command?.input);
  return [...new Set(ids)].filter((id) => id !== target && id !== witness && tableOf(id));
}

/** The proposals that meet the SQL `condition` and rest on one of these records. */
export function proposalsRestingOn(store: Store, ids: string[], condition: string): Proposal[] {
  const wanted = new Set(ids);
  const given = '(SELECT value FROM json_each(:ids))';
  return proposals
    .where(
      store,
      `${condition} AND (target IN ${given} OR witness IN ${given} OR EXISTS (
         SELECT 1 FROM json_tree(command) AS part WHERE part.atom IN ${given} OR part.key IN ${given}))`,
      { ids: JSON.stringify(ids) },
    )
    .filter((each) =>
      [each.target, each.witness, ...commandSubjects(each)].some((id) => id && wanted.has(id)),
    );
}

/** The records that the running write has changed, and those that belong to one of them or link to it. */
export function changedSubjects(store: Store): string[] {
  const tables = Table.all.filter(({ name }) => name !== proposals.name);
  const changed = tables.flatMap((table) => table.touched(store));
  if (changed.length === 0) return [];
  const linking = tables.flatMap((table) =>
    table.columns
      .filter(({ field }) => field.endsWith('Id') && table.schema.fields[field]?.owner === 'user')
      .flatMap(({ column }) =>
        store.all<{ id: number }>(
          `SELECT id FROM ${table.name} WHERE ${column} IN (SELECT value FROM json_each(:ids))`,
          { ids: JSON.stringify(changed) },
        ),
      )
      .map(({ id }) => table.idOf(id)),
  );
  return [...changed, ...linking];
}
