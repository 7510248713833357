// Works out what a record's row should hold, given its document.
import type { ZodType } from 'zod';
import { contract } from '../../../src-shared/contract';
import { carrier } from '../../../src-shared/contract/phone';
import { PHONE_CARRIER } from '../../../src-shared/records/settings';
import { idsIn } from '../../../src-shared/records/references';
import type { Field } from '../../../src-shared/records/schema';
import { settings } from '../../kernel/records/settings';
import type { AnyTable } from '../../kernel/store/table';
import { readDocument } from './document';
import { EARLIER_ID, fieldsOf, isSet, registerOf, valuesOfRegisters } from './registers';
import { INCOMPLETE } from './replicas';
import { isSame, SAME_ID_TABLES, settingName, sharedColumnsOf, type Values } from './shared-rows';
import { pickWinners, type Loser } from './winners';

/** Every id that a computer has shown for the record. */
export function shownIds(document: Uint8Array): string[] {
  const { registers } = readDocument(document);
  const earlier = [...registers.keys()].filter((key) => key.startsWith(EARLIER_ID));
  const rivals = (registers.get('id') ?? []).map((each) => JSON.parse(each) as unknown);
  return [...earlier.map((key) => key.slice(EARLIER_ID.length)), ...idsIn(rivals)];
}

export interface Outcome {
  /** Null means that there is to be no row. */
  values: Values | null;
  losers: Loser[];
  incomplete: number;
}

export const NO_ROW: Outcome = { values: null, losers: [], incomplete: INCOMPLETE.no };

const types = new Map<Field, ZodType>();

/** Gives undefined for a value that the field does not allow. */
function parsed(field: Field, value: unknown): unknown {
  // The type of a plain reference is that of an id, whereas this is a uid.
  if (field.refers && !field.stored) return typeof value === 'string' ? value : undefined;
  if (!types.has(field)) types.set(field, field.type());
  return types.get(field)?.safeParse(value).data;
}

/** Sets a field, and those that share its register, to what they are in `from`. */
export function reset(values: Values, field: string, from: Values | null): void {
  for (const each of fieldsOf(registerOf(field))) {
    if (from && each in from) values[each] = from[each];
    else delete values[each];
  }
}

export const isWhole = (table: AnyTable, values: Values): boolean =>
  sharedColumnsOf(table).every(({ field, declared }) => field in values || declared.default !== undefined);

function settingOutcome(uid: string, found: Values, losers: Loser[], agreed: Values | null): Outcome {
  const name = settingName(uid);
  const known = contract['settings.update'].input().extend({ [PHONE_CARRIER]: carrier().optional() });
  const values = known.safeParse({ [name]: found[name] ?? null }).data;
  return values
    ? { ...NO_ROW, values, losers }
    : { ...NO_ROW, values: agreed, incomplete: INCOMPLETE.notUnderstood };
}

/** Fields of a later version stay in the document. A value that this version does not allow leaves the row as it is. */
export function outcomeOf(
  table: AnyTable,
  uid: string,
  document: Uint8Array | null,
  agreed: Values | null,
): Outcome {
  if (!document) return NO_ROW;
  const { registers, texts } = readDocument(document);
  const { winners, losers } = pickWinners(registers);
  const found = valuesOfRegisters(winners, texts);
  if (!found) return NO_ROW;
  if (table === settings) return settingOutcome(uid, found, losers, agreed);

  const hasId = SAME_ID_TABLES.includes(table);
  const values: Values = hasId ? { id: found.id } : {};
  const refused = hasId && !table.owns(String(found.id)) ? ['id'] : [];
  for (const { field, declared } of sharedColumnsOf(table)) {
    const value = found[field];
    if (value === undefined || isSame(value, declared.default)) continue;
    const allowed = isSame(value, agreed?.[field]) ? value : parsed(declared, value);
    // Parsing puts the properties of a set's members in their usual order, on which digests depend.
    values[field] = isSet(field) ? allowed : value;
    if (allowed === undefined) refused.push(field);
  }
  if (refused.length === 0 && isWhole(table, values)) return { values, losers, incomplete: INCOMPLETE.no };
  for (const field of refused) reset(values, field, agreed);
  const canShow = isWhole(table, values) && hasId === 'id' in values;
  return { values: canShow ? values : agreed, losers, incomplete: INCOMPLETE.notUnderstood };
}
