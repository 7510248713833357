import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { tableOf } from '../../features/proposals/subjects';
import type { Context } from '../../kernel/core/feature';
import { listNamed, lists } from '../../kernel/records/lists';
import { needEditable } from '../../kernel/records/items';
import { memberKey, readKey, registersOf, TEXT_FIELDS, valuesOfRegisters } from './registers';
import { columnsOfValues, valuesOfRow } from './shared-rows';
import { updateColumns } from './write-rows';

/** Puts a value that lost to another computer's in the place of the one that won. */
export function takeValue(
  { store, now }: Context,
  { id, key, value }: CheckedInput<'sync.takeValue'>,
): { id: string } {
  const table = tableOf(id);
  const row =
    table && store.get(`SELECT * FROM ${table.name} WHERE id = :key`, { key: table.findKey(store, id) });
  const values = table && valuesOfRow(store, table, row);
  if (!table || !row || !values) throw new AppError('not-found', `There is no ${id}.`);
  needEditable({ trashedAt: (row.trashed_at as string | undefined) ?? null }, id);

  const registers = registersOf(values);
  const { field, member } = readKey(key);
  if (member !== undefined && !registers.has(memberKey(field, member)))
    throw new AppError('conflict', `That part of ${id} has been removed since.`);
  const holder = table === lists && key === 'name' && listNamed(store, JSON.parse(value) as string);
  if (holder && holder.uid !== row.uid)
    throw new AppError('conflict', `Another list is named “${holder.name}” now. Rename that one first.`);
  const texts = Object.entries(values).filter(([name]) => TEXT_FIELDS.includes(name));
  const taken = valuesOfRegisters(
    registers.set(key, JSON.parse(value)),
    Object.fromEntries(texts) as Record<string, string>,
  );
  updateColumns(
    store,
    table,
    row,
    columnsOfValues(table, { ...taken, ...('updatedAt' in values && { updatedAt: now.instant }) }, now.zone),
  );
  return { id };
}
