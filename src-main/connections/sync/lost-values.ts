// A value that a person set or restored, and that lost to another computer's, waits in Approvals.
import { stateOf, type Item } from '../../../src-shared/records';
import { proposalSchema } from '../../../src-shared/records/proposal-schema';
import { isRecordId } from '../../../src-shared/records/references';
import { defaultsOf, type Field } from '../../../src-shared/records/schema';
import { shorten } from '../../../src-shared/text';
import { fieldInWords, fullDue } from '../../../src-shared/time/date-words';
import { localOf } from '../../../src-shared/time/moment';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { commandOf } from '../../features/proposals/offer';
import type { Context } from '../../kernel/core/feature';
import { proposals } from '../../kernel/records/proposals';
import { settings } from '../../kernel/records/settings';
import { idOfUid } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import type { AnyTable } from '../../kernel/store/table';
import { derivedUid } from '../../kernel/store/uids';
import { digest } from '../../platform/digest';
import { fieldValues, isSet, memberKey, readKey, registersOf } from './registers';
import { findRow, idOfRow, SAME_ID_TABLES, settingName, type Values } from './shared-rows';
import { isOtherTurn, RANKS, type Loser } from './winners';

/** What the user calls a register, or undefined if it holds nothing that they would miss, such as an order. */
function nameOf(table: AnyTable, key: string): string | undefined {
  const { field, property } = readKey(key);
  if (property === 'title') return field === 'headings' ? 'Heading' : 'Step';
  if (table === settings) return isSet(field) && !property ? undefined : 'Setting';
  const history: Field['history'] | undefined = table.schema.fields[key]?.history;
  if (isSet(field) || typeof history !== 'object' || 'on' in history) return undefined;
  return 'values' in history ? history.values : history.changed;
}

/** Two values with the same words are the same to the user. */
function inWords(store: Store, table: AnyTable, key: string, value: unknown): string {
  const fields = fieldValues(key, value) as Partial<Item> & Values;
  const main = fields[key] ?? table.schema.fields[key]?.default ?? null;
  if (key === 'done') return stateOf({ done: fields.done ?? null, dismissed: fields.dismissed ?? false });
  if (main === null || main === '') return 'none';
  if (fields.wait) return `${idOfUid(store, fields.wait.on)} ${fields.wait.event}`;
  if (fields.work)
    return [fields.work.goal, fields.work.issue, ...fields.work.pulls.map(({ ref }) => ref)]
      .filter(Boolean)
      .join(', ');
  if (typeof main !== 'string') return JSON.stringify(main);
  const words = fieldInWords(key, idOfUid(store, main));
  return fields.repeat ? `${words}, ${describeRepeat(fields.repeat)}` : words;
}

/** Every computer that sees the loss makes the same proposal, so one answer settles it on all. */
export function offerLostValues(
  context: Context,
  table: AnyTable,
  uid: string,
  values: Values,
  losers: Loser[],
): void {
  const { store, now } = context;
  const row = findRow(store, table, uid);
  if (!row || values.trashedAt || !(table === settings || SAME_ID_TABLES.includes(table))) return;
  const winners = registersOf(values);
  for (const { key, rank, at, value } of losers) {
    const { field, member } = readKey(key);
    const name = nameOf(table, key);
    if (!name || rank < RANKS.restore || (key === 'due' && isOtherTurn(value, winners.get(key)))) continue;
    if (member !== undefined && !winners.has(memberKey(field, member))) continue;
    const [lost, kept] = [value, winners.get(key)].map((each) => inWords(store, table, key, each ?? null));
    const identity = { key: `sync:${uid}:${key}`, fingerprint: digest([at, value]) };
    const proposalUid = derivedUid(`${identity.key} ${identity.fingerprint}`);
    const isKnown =
      proposals.withUid(store, proposalUid) ??
      store.get('SELECT 1 FROM sync_records WHERE uid = :proposalUid', { proposalUid });
    if (lost === kept || isKnown) continue;
    const id = idOfRow(table, row);
    const subject = table === settings ? settingName(uid) : String(values[table.titleField]);
    const where = key === table.titleField ? '' : ` in “${shorten(subject, 60)}”`;
    proposals.insert(store, {
      ...defaultsOf(proposalSchema),
      ...identity,
      uid: proposalUid,
      source: 'sync',
      verb: 'change',
      status: 'pending',
      pinned: true,
      createdAt: now.instant,
      target: isRecordId(id) && idOfUid(store, uid) === id ? id : null,
      title: `${name}: ${lost}`,
      why: `Two computers changed this at once${where}. This value is from ${fullDue(localOf(at, now.zone))}. It is now “${shorten(kept ?? '', 120)}”`,
      command: commandOf('sync.takeValue', { id, key, value: JSON.stringify(value) }),
    });
  }
}
