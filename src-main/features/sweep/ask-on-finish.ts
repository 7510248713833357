// Words cannot tell whether a reminder ends with its last step or its todo. The user knows, and knows best at
// the moment of finishing, so that is when Tend asks.
import type { CheckedInput } from '../../../src-shared/contract';
import type { CloseQuestion } from '../../../src-shared/contract/sweep';
import { isTicked, type Item } from '../../../src-shared/records';
import type { Context } from '../../kernel/core/feature';
import { offer } from '../proposals/offer';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { items, linkedTo, OPEN } from '../../kernel/records/items';
import { changedValues, reversedActor } from '../../kernel/store/journal';
import { evidenceFingerprint, proposalKey } from './overrides';
import { withTitles } from '../../kernel/records/titles';

/** After this long a question is no longer about what the user has just done, and waits in Approvals. */
const FRESH_MINUTES = 10;

function ask(context: Context, reminder: Item, why: string, witness: string | null): void {
  // Closing a repeat would only move it on, and the next turn needs the same steps and todo.
  if (reminder.repeat || reminder.kind !== 'reminder' || reminder.type === 'Workstream') return;
  offer(context, {
    source: 'sweep',
    key: proposalKey(reminder),
    target: reminder.id,
    title: reminder.description,
    verb: 'ask',
    reason: 'done',
    command: null,
    fingerprint: evidenceFingerprint(context.store, reminder),
    why,
    witness,
  });
}

/** Runs after every write, so the question is asked however the user finished the work. */
export function askOnFinish(context: Context): void {
  const { store, actor } = context;
  if ((actor !== 'user' && actor !== 'agent') || reversedActor(store)) return;
  for (const { key, old } of changedValues(store, items.name, 'done')) {
    const todo = items.atKey(store, key);
    if (old !== null || !todo?.done || todo.dismissed) continue;
    for (const reminder of linkedTo(store, todo))
      ask(context, reminder, `Its todo ${todo.alias ?? todo.id} is done`, todo.id);
  }
  for (const { key, old } of changedValues(store, items.name, 'checklist')) {
    const [reminder] = items.where(store, `id = :key AND ${OPEN}`, { key });
    const checklist = JSON.parse(String(old)) as Item['checklist'];
    if (reminder && isTicked(reminder) && !isTicked({ checklist }))
      ask(context, reminder, 'Every step is ticked', null);
  }
}

export function listCloseQuestions(
  { store, now }: Context,
  { about }: CheckedInput<'sweep.closeQuestions'>,
): CloseQuestion[] {
  const since = new Date(Date.parse(now.instant) - FRESH_MINUTES * 60_000).toISOString();
  return proposals
    .where(
      store,
      `${PENDING} AND source = 'sweep' AND verb = 'ask' AND reason = 'done' AND created_at > :since`,
      {
        since,
      },
    )
    .filter(({ target, witness }) => !about || about.some((id) => id === target || id === witness))
    .map(({ id, target, title, why }) => {
      const { id: reminderId, due: dueAt } = items.need(store, target ?? '');
      return { id, reminderId, title, why: withTitles(store, why), dueAt };
    });
}
