import { isTicked, type Item } from '../../../src-shared/records';
import type { Verdict } from '../../../src-shared/records/sweep';
import type { Instant } from '../../../src-shared/time/day';
import { isOverdue, momentAt } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { IS_REMINDER, items, OPEN } from '../../kernel/records/items';
import { messagesOf } from '../../kernel/records/messages';
import { log } from '../../kernel/records/sweep';
import { changedValues, insertedKeys, reversedActor } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';
import { logRestores } from './log';

export const proposalKey = ({ uid }: { uid: string }): string => `sweep:${uid}`;

/**
 * A digest of the facts that a verdict depends on, as `proof.rest`. Age, labels and snoozes are left out, so
 * that they do not count as new evidence.
 */
export function evidenceFingerprint(store: Store, reminder: Item): string {
  const { description, notes, due, repeat, checklist, todoId } = reminder;
  const todo = items.get(store, todoId ?? '');
  const steps = checklist.map(({ title, done }) => [title, done]);
  const linked = messagesOf(store, reminder).map(({ uid }) => uid);
  const proof = digest([steps, todo?.uid, Boolean(todo?.done && !todo.trashedAt)]);
  return `${proof}.${digest([description, notes, due, repeat, linked])}`;
}

const proofIn = (evidence: string): string => evidence.slice(0, evidence.indexOf('.') + 1);

const changedReminders = (store: Store, column: string): Item[] =>
  changedValues(store, items.name, column).flatMap(({ key }) =>
    items.where(store, `id = :key AND ${IS_REMINDER}`, { key }),
  );

export function hold(store: Store, { uid }: Item, fingerprint: string, at: Instant): void {
  store.run('REPLACE INTO holds VALUES (:uid, :fingerprint, :at)', { uid, fingerprint, at });
}

/**
 * The open reminders that were restored on another computer. This one may never have seen them closed, and then
 * knows it by the time of their return or by a line of the log.
 */
function restoredElsewhere(store: Store): Item[] {
  const changed = ['done', 'restored_at'].flatMap((column) => changedValues(store, items.name, column));
  return items.where(
    store,
    `id IN (SELECT value FROM json_each(:changed)
       UNION SELECT items.id FROM json_each(:added) CROSS JOIN items ON items.id = value WHERE restored_at IS NOT NULL
       UNION SELECT items.id FROM json_each(:lines) CROSS JOIN log ON log.id = value
         JOIN items ON items.uid = reminder_uid WHERE verb = 'restore')
     AND ${IS_REMINDER} AND ${OPEN}`,
    {
      changed: JSON.stringify(changed.map(({ key }) => key)),
      added: JSON.stringify(insertedKeys(store, items.name)),
      lines: JSON.stringify(insertedKeys(store, log.name)),
    },
  );
}

/**
 * Runs after every write, and records each reopened reminder in `holds` so that the sweep does not close it
 * again. The log gets a line for it too, except in an arrival, which brings its own.
 */
export function recordRestored(context: Context): void {
  const { store, now, actor } = context;
  const holdAll = (reminders: Item[]) =>
    reminders.forEach((reminder) => hold(store, reminder, evidenceFingerprint(store, reminder), now.instant));
  if (actor === 'sync') return holdAll(restoredElsewhere(store));
  if (!store.entry.touched.has(items.name)) return;
  // Undoing one's own tick or approval only corrects a slip. It does not ask the sweep to keep the reminder.
  if (![null, 'sweep', 'sync'].includes(reversedActor(store))) return;
  const reopened = changedReminders(store, 'done').filter(({ done }) => done === null);
  holdAll(reopened);
  logRestores(context, reopened);
}

/**
 * Runs after every write. Whoever gives a new date to a reminder that looks finished says that it is not, so
 * the same ticks or todo do not close it when that date has passed.
 */
export function recordPutOff({ store, now, actor }: Context): void {
  // One arrival can hold both a new date and a restore, whose hold says more.
  const restored = new Set((actor === 'sync' ? restoredElsewhere(store) : []).map(({ uid }) => uid));
  for (const reminder of changedReminders(store, 'due').filter(({ uid }) => !restored.has(uid))) {
    if (reminder.due && (isTicked(reminder) || items.get(store, reminder.todoId ?? '')?.done))
      hold(store, reminder, proofIn(evidenceFingerprint(store, reminder)), now.instant);
  }
}

/** Marks the fingerprint of a question about a missed date, which an earlier "keep" has not answered. */
export const OVERDUE = '!';

/** The user's latest Restore or Keep that was about this same evidence. */
const overrideOf = (store: Store, { uid }: Item, evidence: string) =>
  store.get<{ at: string; why: string }>(
    `SELECT at, 'You restored it' AS why FROM holds WHERE uid = :uid AND fingerprint = :evidence
     UNION ALL SELECT decided_at, 'You chose to keep it' FROM proposals
       WHERE key = :key AND status = 'rejected' AND fingerprint IN (:evidence, :evidence || '${OVERDUE}')
     ORDER BY at DESC`,
    { uid, key: proposalKey({ uid }), evidence },
  );

/** Whether the user restored or kept this reminder, and nothing has changed since. */
export const isLeftAlone = (store: Store, reminder: Item): boolean =>
  overrideOf(store, reminder, evidenceFingerprint(store, reminder)) !== undefined;

/** Whether the user has restored, kept or put off this reminder while it had the same ticks and todo. */
const isProofOverruled = (store: Store, { uid }: Item, evidence: string): boolean =>
  store.count(
    `(SELECT fingerprint FROM holds WHERE uid = :uid
      UNION ALL SELECT fingerprint FROM proposals WHERE key = :key AND status = 'rejected' AND reason = 'done')
     WHERE instr(fingerprint, :proof) = 1`,
    { uid, key: proposalKey({ uid }), proof: proofIn(evidence) },
  ) > 0;

/** The verdict as it stands once the user's own restores and refusals are respected. */
export function applyOverrides({ store, now }: Context, reminder: Item, verdict: Verdict): Verdict {
  if (verdict.outcome === 'keep') return verdict;
  const evidence = evidenceFingerprint(store, reminder);
  const override = overrideOf(store, reminder, evidence);
  const overdue = isOverdue(reminder.due, now);
  const question: Verdict = {
    ...verdict,
    outcome: 'needs-you',
    reason: null,
    why: `${verdict.why}, but you left it open and it is now overdue`,
  };
  if (!override) {
    // After an edit the sweep judges the reminder afresh, but proof that the user overruled no longer closes it.
    if (verdict.outcome !== 'auto-complete' || !isProofOverruled(store, reminder, evidence)) return verdict;
    return overdue ? question : { ...verdict, outcome: 'propose-complete', pinned: true };
  }
  const missedSince = overdue && !isOverdue(reminder.due, momentAt(override.at, now.zone));
  if (missedSince && verdict.outcome === 'needs-you') return verdict;
  if (missedSince && verdict.reason === 'done') return question;
  return {
    ...verdict,
    outcome: 'keep',
    reason: null,
    witness: null,
    byModel: false,
    why: `${override.why}, and nothing has changed since`,
  };
}
