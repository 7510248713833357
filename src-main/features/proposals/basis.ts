// A proposal's basis is a digest of the records that it is about. While the digest stays the same, the user
// is still answering the question that was asked.
import { withoutStepIds, type Item } from '../../../src-shared/records';
import type { Proposal } from '../../../src-shared/records/proposals';
import { idsIn, mapIds } from '../../../src-shared/records/references';
import type { RecordSchema } from '../../../src-shared/records/schema';
import { items } from '../../kernel/records/items';
import { messagesOf } from '../../kernel/records/messages';
import { withSteps } from '../../kernel/records/workstream-list';
import { uidOf } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { commandSubjects, tableOf, type Subjects } from './subjects';

type AnyRecord = { id: string } & Record<string, unknown>;

const recordOf = (store: Store, id: string): AnyRecord | undefined => tableOf(id)?.get(store, id);

/**
 * The user's own fields, sorted by name. Those that hold their default are left out, so that adding
 * a field to a schema does not change the basis of any proposal that is already stored.
 */
function userDataOf({ fields }: RecordSchema, stored: Record<string, unknown>): Record<string, unknown> {
  const record = withoutStepIds(stored);
  const entries = Object.entries(fields)
    .filter(([, { owner }]) => owner === 'user')
    .filter(([name, field]) => JSON.stringify(record[name]) !== JSON.stringify(field.default))
    .map(([name]) => name)
    .sort()
    .map((name) => [name, record[name]] as const);
  return Object.fromEntries(entries);
}

/**
 * The state of a record of any kind, with whether each record that it belongs to is in Trash. A command that
 * sets some of its fields rests on those and on where the record stands, such as checked, moved or in Trash.
 * Answering one conflict with a file therefore leaves the conflicts about other fields open.
 */
function recordState(store: Store, id: string, input: Record<string, unknown> = {}): unknown {
  const [schema, record] = [tableOf(id)?.schema, recordOf(store, id)];
  if (!schema || !record) return null;
  if (!('uid' in record)) return record;
  const given = { ...input, ...(input.fields as object | undefined) };
  const isSet = (name: string) => (name === 'ownPriority' ? 'priority' : name) in given;
  const all = Object.entries(schema.fields);
  const fields = all.some(([name]) => isSet(name))
    ? all.filter(([name, { history }]) => isSet(name) || history === 'said-by-action')
    : all;
  const item = isSet('checklist') && items.get(store, id);
  const data = userDataOf(
    { ...schema, fields: Object.fromEntries(fields) },
    item ? withSteps(store, item) : record,
  );
  const owners = idsIn(data).map((each) => recordOf(store, each)?.trashedAt);
  return [data, owners];
}

/** A linked todo matters only as far as it proves the item done or pins it. */
function itemState(store: Store, item: Item): unknown {
  const linked = items.get(store, item.todoId ?? '');
  return [
    userDataOf(items.schema, item),
    linked && [linked.done, linked.trashedAt, linked.starred, linked.ownPriority],
    messagesOf(store, item).map(({ uid }) => uid),
  ];
}

function stateOf(store: Store, id: string | null): unknown {
  const item = items.get(store, id ?? '');
  return item ? itemState(store, item) : id && recordState(store, id);
}

export function basisOf(store: Store, subjects: Subjects): string {
  // It holds the only copy of what the user typed somewhere else, so no edit may withdraw it.
  if (['sync.takeValue', 'phone.takeText'].includes(subjects.command?.name ?? '')) return digest([]);
  const states = [
    stateOf(store, subjects.target),
    stateOf(store, subjects.witness),
    ...commandSubjects(subjects).map((id) => recordState(store, id, subjects.command?.input)),
  ];
  return digest(mapIds(states, (id) => uidOf(store, id), ''));
}

/** The fingerprint of an offer whose only evidence is the state of its target. */
export const targetFingerprint = (
  store: Store,
  { verb, target }: Pick<Proposal, 'verb' | 'target'>,
): string => digest([verb, basisOf(store, { target, witness: null })]);

/**
 * Whether the records are still as they were when the proposal was made. A value that lost to another computer's
 * rests on nothing, because its proposal holds the only copy.
 */
export const basisHolds = (store: Store, proposal: Subjects & Pick<Proposal, 'basis' | 'source'>): boolean =>
  proposal.source === 'sync' || basisOf(store, proposal) === proposal.basis;
