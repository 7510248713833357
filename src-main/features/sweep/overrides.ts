import { isTicked, type Reminder } from '../../../src-shared/records';
import type { Verdict } from '../../../src-shared/records/sweep';
import { isOverdue, momentAt } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { reminders } from '../../kernel/records/reminders';
import { todos } from '../../kernel/records/todos';
import { changedValues } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';
import { logRestores } from './log';

export const proposalKey = (reminderId: string): string => `sweep:${reminderId}`;

/**
 * A digest of the facts that a verdict depends on, as `proof.rest`. Age, labels and snoozes are left out, so
 * that they do not count as new evidence.
 */
export function evidenceFingerprint(
  store: Store,
  { id, title, detail, dueAt, repeat, checklist, todoId }: Reminder,
): string {
  const todo = todos.get(store, todoId ?? '');
  const linked = store.all('SELECT id FROM messages WHERE reminder_id = :id', { id });
  const proof = digest([checklist, todoId, Boolean(todo?.done && !todo.trashedAt)]);
  return `${proof}.${digest([title, detail, dueAt, repeat, linked])}`;
}

const proofIn = (evidence: string): string => evidence.slice(0, evidence.indexOf('.') + 1);

/**
 * Runs after every write, and records each reopened reminder in `holds` so that the sweep does not close it
 * again. The log gets a line for it too.
 */
export function recordRestored(context: Context): void {
  const { store, now } = context;
  const { id: entry, touched } = store.entry;
  if (!touched.has(reminders.name)) return;
  // Undoing one's own tick or approval only corrects a slip. It does not ask the sweep to keep the reminder.
  const ownUndo = `journal AS undo JOIN journal AS done ON done.id = undo.reverts WHERE undo.id = :entry AND done.actor != 'sweep'`;
  if (store.count(ownUndo, { entry }) > 0) return;
  const reopened = reminders.where(
    store,
    `id IN (SELECT record FROM changes WHERE entry = :entry AND "table" = 'reminders' AND new ->> 'status' = 'open')`,
    { entry },
  );
  for (const reminder of reopened) {
    store.run('REPLACE INTO holds VALUES (:id, :evidence, :at)', {
      id: reminder.id,
      evidence: evidenceFingerprint(store, reminder),
      at: now.instant,
    });
  }
  logRestores(context, reopened);
}

/**
 * Runs after every write. Whoever gives a new date to a reminder that looks finished says that it is not, so
 * the same ticks or todo do not close it when that date has passed.
 */
export function recordPutOff({ store, now }: Context): void {
  for (const { key } of changedValues(store, reminders.name, 'due_at')) {
    const reminder = reminders.get(store, reminders.idOf(key));
    if (!reminder?.dueAt || !(isTicked(reminder) || todos.get(store, reminder.todoId ?? '')?.done)) continue;
    const proof = proofIn(evidenceFingerprint(store, reminder));
    store.run('REPLACE INTO holds VALUES (:id, :proof, :at)', { id: reminder.id, proof, at: now.instant });
  }
}

/** Marks the fingerprint of a question about a missed date, which an earlier "keep" has not answered. */
export const OVERDUE = '!';

/** The user's latest Restore or Keep that was about this same evidence. */
const overrideOf = (store: Store, id: string, evidence: string) =>
  store.get<{ at: string; why: string }>(
    `SELECT at, 'You restored it' AS why FROM holds WHERE id = :id AND fingerprint = :evidence
     UNION ALL SELECT decided_at, 'You chose to keep it' FROM proposals
       WHERE key = :key AND status = 'rejected' AND fingerprint IN (:evidence, :evidence || '${OVERDUE}')
     ORDER BY at DESC`,
    { id, key: proposalKey(id), evidence },
  );

/** Whether the user restored or kept this reminder, and nothing has changed since. */
export const isLeftAlone = (store: Store, reminder: Reminder): boolean =>
  overrideOf(store, reminder.id, evidenceFingerprint(store, reminder)) !== undefined;

/** Whether the user has restored, kept or put off this reminder while it had the same ticks and todo. */
const isProofOverruled = (store: Store, id: string, evidence: string): boolean =>
  store.count(
    `(SELECT fingerprint FROM holds WHERE id = :id
      UNION ALL SELECT fingerprint FROM proposals WHERE key = :key AND status = 'rejected' AND reason = 'done')
     WHERE instr(fingerprint, :proof) = 1`,
    { id, key: proposalKey(id), proof: proofIn(evidence) },
  ) > 0;

/** The verdict as it stands once the user's own restores and refusals are respected. */
export function applyOverrides({ store, now }: Context, reminder: Reminder, verdict: Verdict): Verdict {
  if (verdict.outcome === 'keep') return verdict;
  const evidence = evidenceFingerprint(store, reminder);
  const override = overrideOf(store, reminder.id, evidence);
  const overdue = isOverdue(reminder.dueAt, now);
  const question: Verdict = {
    ...verdict,
    outcome: 'needs-you',
    reason: null,
    why: `${verdict.why}, but you left it open and it is now overdue`,
  };
  if (!override) {
    // After an edit the sweep judges the reminder afresh, but proof that the user overruled no longer closes it.
    if (verdict.outcome !== 'auto-complete' || !isProofOverruled(store, reminder.id, evidence))
      return verdict;
    return overdue ? question : { ...verdict, outcome: 'propose-complete', pinned: true };
  }
  const missedSince = overdue && !isOverdue(reminder.dueAt, momentAt(override.at, now.zone));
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
