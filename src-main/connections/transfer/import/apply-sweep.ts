import type { Proposal } from '../../../../src-shared/records/proposals';
import type { Context } from '../../../kernel/core/feature';
import { importedKey } from '../../github';
import { basisHolds, basisOf } from '../../../features/proposals/basis';
import { ID_KEY } from '../../../features/proposals/subjects';
import { logbook } from '../../../kernel/records/logbook';
import { pendingFor, proposals } from '../../../kernel/records/proposals';
import { items } from '../../../kernel/records/items';
import { log } from '../../../kernel/records/sweep';
import { countFrom } from '../../../kernel/store/ids';
import type { Store } from '../../../kernel/store/store';
import { evidenceFingerprint } from '../../../features/sweep/overrides';
import { LINKED_ID, TABLES } from '../common/tables';
import { HIGHEST_KEPT, type Plan } from './plan';

/** Reserves an id whose record is not in the file, so that it is never given to another record. */
function reserveId(store: Store, id: string): string {
  const table = Object.values(TABLES).find((each) => each.keyOf(id) !== null);
  if (!table) return id;
  const [name, key] = [table.name, Number(table.keyOf(id))];
  if (key > HIGHEST_KEPT || table.get(store, id)) return table.idOf(0);
  countFrom(store, name, key);
  return id;
}

function mapIds(value: unknown, link: (id: string) => string, key = ''): unknown {
  if (typeof value === 'string') return ID_KEY.test(key) ? value.replace(LINKED_ID, link) : value;
  if (Array.isArray(value)) return value.map((each) => mapIds(each, link, key));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, mapIds(each, link, name)]));
}

/** The logs, holds and proposals of Tend's own export, once the records that they name are in place. */
export function applySweepRecords({ store, now }: Context, { steps, own }: Plan): void {
  if (!own) return;
  const byFormerId = new Map(steps.map((step) => [step.item.id, step]));
  const link = (id: string) => byFormerId.get(id)?.id ?? reserveId(store, id);
  const reword = (text: string) => text.replace(LINKED_ID, (id) => byFormerId.get(id)?.id ?? id);

  /**
   * Recomputes each half of a fingerprint that was still valid in the exporting store, so that it is valid
   * here too.
   */
  const refresh = (fingerprint: string, formerId: string | null) => {
    const step = byFormerId.get(formerId);
    const reminder = step?.isNew && items.get(store, step.id);
    if (!reminder) return fingerprint;
    const before = own.evidence[formerId ?? '']?.split('.') ?? [];
    const after = evidenceFingerprint(store, reminder).split('.');
    return before.reduce((text, half, at) => text.replace(half, after[at] ?? half), fingerprint);
  };

  function carry(given: Omit<Proposal, 'id' | 'uid'>): Omit<Proposal, 'id' | 'uid'> {
    const named: string[] = [];
    const follow = (id: string) => (named.push(id), link(id));
    const proposal = {
      ...given,
      key: importedKey(store, given).replace(LINKED_ID, link),
      target: given.target && follow(given.target),
      witness: given.witness && follow(given.witness),
      command: mapIds(given.command, follow) as Proposal['command'],
      why: reword(given.why),
      fingerprint: refresh(given.fingerprint, given.target),
    };
    if (given.status !== 'pending') return proposal;
    const basis = basisOf(store, proposal);
    const stands =
      named.every((id) => byFormerId.has(id)) &&
      (basisHolds(store, proposal) || named.every((id) => byFormerId.get(id)?.isNew)) &&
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
    if (!byFormerId.get(id)?.isNew) continue;
    store.run('REPLACE INTO holds VALUES (:id, :fingerprint, :at)', {
      id: link(id),
      fingerprint: refresh(fingerprint, id),
      at,
    });
  }
}
