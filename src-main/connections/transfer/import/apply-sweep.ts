import type { Proposal } from '../../../../src-shared/records/proposals';
import { isRecordId, mapIds } from '../../../../src-shared/records/references';
import type { Context } from '../../../kernel/core/feature';
import { importedKey } from '../../github';
import { basisHolds, basisOf } from '../../../features/proposals/basis';
import { carriedEvidence, carriedFingerprint } from '../../../features/sweep/carry-over';
import { hold } from '../../../features/sweep/overrides';
import { logbook } from '../../../kernel/records/logbook';
import { pendingFor, proposals } from '../../../kernel/records/proposals';
import { items } from '../../../kernel/records/items';
import { log } from '../../../kernel/records/sweep';
import { savedComputer } from '../../../kernel/store/computer';
import { countFrom } from '../../../kernel/store/ids';
import { uidOf } from '../../../kernel/store/references';
import type { Store } from '../../../kernel/store/store';
import { KINDS } from '../../../formats/common/kinds';
import { counterOf, keptNumber, NAMED_RECORD, prefixOf, TABLES } from '../common/tables';
import type { Plan } from './plan';

/** Reserves an id whose record is not in the file, so that it is never given to another record. Only a computer that never synced can. */
function reserveId(store: Store, id: string): string {
  const kind = KINDS.find((each) => id.startsWith(`${prefixOf(each)}-`));
  if (!kind) return id;
  const number = keptNumber(kind, id);
  if (number === null || TABLES[kind].get(store, id) || savedComputer(store)) return `${prefixOf(kind)}-0`;
  countFrom(store, counterOf(kind), number);
  return id;
}

/** The logs, holds and proposals of Tend's own export, once the records that they name are in place. */
export function applySweepRecords({ store, now }: Context, { steps, own }: Plan): void {
  if (!own) return;
  /** The steps by the ids and uids that their records have in the file. */
  const inFile = new Map(steps.map((step) => [step.item.id, step]));
  for (const step of steps) if (step.item.fields.uid) inFile.set(step.item.fields.uid, step);
  const link = (id: string) => inFile.get(id)?.id ?? reserveId(store, id);
  const evidence = Object.fromEntries(
    Object.entries(own.evidence).flatMap(([id, fingerprint]) =>
      inFile.get(id)?.isNew ? [[uidOf(store, link(id)), fingerprint]] : [],
    ),
  );

  function carry(given: Omit<Proposal, 'id' | 'uid'>): Omit<Proposal, 'id' | 'uid'> {
    const named: string[] = [];
    const follow = (id: string) => (isRecordId(id) ? (named.push(id), link(id)) : id);
    const proposal = {
      ...given,
      key: importedKey(store, given).replace(NAMED_RECORD, (name) => uidOf(store, link(name))),
      target: mapIds(given.target, follow),
      witness: mapIds(given.witness, follow),
      command: mapIds(given.command, follow),
      why: given.why.replace(NAMED_RECORD, (id) => inFile.get(id)?.id ?? id),
    };
    if (inFile.get(given.target)?.isNew && given.status !== 'withdrawn')
      proposal.fingerprint = carriedFingerprint(store, proposal, evidence);
    if (given.status !== 'pending') return proposal;
    const basis = basisOf(store, proposal);
    const stands =
      named.every((id) => inFile.has(id)) &&
      (basisHolds(store, proposal) || named.every((id) => inFile.get(id)?.isNew)) &&
      !pendingFor(store, proposal.key);
    return stands ? { ...proposal, basis } : { ...proposal, status: 'withdrawn', decidedAt: now.instant };
  }

  for (const { item, id, isNew } of steps) {
    if (isNew && item.kind === 'proposal') proposals.insert(store, { ...carry(item.fields), id });
    if (isNew && item.kind === 'logbook line')
      logbook.insert(store, { ...item.fields, id, itemId: link(item.fields.itemId) });
    if (isNew && item.kind === 'log line') {
      const { reminderId, todoId } = item.fields;
      log.insert(store, { ...item.fields, id, reminderId: link(reminderId), todoId: todoId && link(todoId) });
    }
  }
  for (const { id, fingerprint, at } of own.holds) {
    if (!inFile.get(id)?.isNew) continue;
    const item = items.need(store, link(id));
    hold(store, item, carriedEvidence(store, item.uid, fingerprint, evidence), at);
  }
}
