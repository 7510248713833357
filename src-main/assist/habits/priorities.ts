import type { Priority, TodoType } from '../../../src-shared/records';
import { DEFAULT_GUIDELINES } from '../../../src-shared/records/settings';
import {
  defaultPriority,
  GUIDELINE_KINDS,
  guidelineKind,
  KINDS,
  moveGuideline,
  type GuidelineKind,
} from '../../../src-shared/rules/guidelines';
import type { Context, Feature } from '../../kernel/core/feature';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import { pendingFor } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

const CORRECTIONS_NEEDED = 3;
/** How many of the user's latest actions are looked at, so that the cost does not grow with the history. */
const ACTIONS_RECALLED = 2000;

const NOT_UNDONE = `NOT undone AND direction != 'undo'`;
const SETS_PRIORITY = `"table" = 'items' AND old ->> 'own_priority' != new ->> 'own_priority'`;

interface Correction {
  id: number;
  record: number;
  kind: GuidelineKind;
  from: Priority;
  to: Priority;
}

/** Newest first. */
function recentCorrections(store: Store): Correction[] {
  const rows = store.all<Omit<Correction, 'kind'> & { type: TodoType; status: string }>(
    `SELECT changes.id, record, old ->> 'own_priority' AS "from", new ->> 'own_priority' AS "to", type,
            coalesce(observed ->> 'status', status) AS status
     FROM (SELECT id FROM journal WHERE stacked AND actor = 'user' AND ${NOT_UNDONE} AND command NOT LIKE '%import%'
           ORDER BY id DESC LIMIT ${ACTIONS_RECALLED}) AS recent
     JOIN changes ON entry = recent.id JOIN items ON items.id = record
     WHERE ${SETS_PRIORITY} ORDER BY changes.id DESC`,
  );
  return rows.map(({ type, status, ...change }) => ({ ...change, kind: guidelineKind(type, status) }));
}

/** The guidelines as they were before each edit, newest first. */
function earlierGuidelines(store: Store): { id: number; text: string }[] {
  return store
    .all<{ id: number; text: string | null }>(
      `SELECT changes.id, old ->> 'value' ->> '$' AS text FROM changes JOIN journal ON journal.id = entry
       WHERE "table" = 'settings' AND record = 'guidelines' AND ${NOT_UNDONE} ORDER BY changes.id DESC`,
    )
    .map(({ id, text }) => ({ id, text: text ?? DEFAULT_GUIDELINES }));
}

/** The level that the latest corrections agree on, if there are enough. Several steps on one todo are one correction. */
function habitIn(corrections: Correction[], usual: Priority): Priority | null {
  const byTodo = new Map<number, Correction>();
  for (const each of corrections)
    byTodo.set(each.record, { ...(byTodo.get(each.record) ?? each), from: each.from });
  const net = [...byTodo.values()];
  const level = net.find(({ from }) => from === usual)?.to ?? usual;
  if (level === usual) return null;
  const contrary = net.findIndex(({ from, to }) => to !== level && (from === usual || from === level));
  const agreeing = net.slice(0, contrary < 0 ? undefined : contrary).filter(({ from }) => from === usual);
  return agreeing.length >= CORRECTIONS_NEEDED ? level : null;
}

function touchesHabits({ store, actor }: Context): boolean {
  const { id, touched } = store.entry;
  if (touched.get('settings')?.has('guidelines')) return true;
  return (
    actor === 'user' &&
    touched.has(items.name) &&
    store.count(`changes WHERE entry = :id AND ${SETS_PRIORITY}`, { id }) > 0
  );
}

function noticeHabits(context: Context): void {
  if (!touchesHabits(context)) return;
  const { store } = context;
  const { guidelines } = readSettings(store);
  const corrections = recentCorrections(store);
  const earlier = earlierGuidelines(store);
  for (const kind of KINDS) {
    const usual = defaultPriority(guidelines, kind);
    // Corrections made before the user last changed this kind's guideline no longer count.
    const since = earlier.find(({ text }) => defaultPriority(text, kind) !== usual)?.id ?? 0;
    const priority = habitIn(
      corrections.filter((each) => each.kind === kind && each.id > since),
      usual,
    );
    const key = `guideline:${kind}`;
    const fingerprint = `${usual} to ${priority}`;
    const { words } = GUIDELINE_KINDS[kind];
    if (pendingFor(store, key)?.fingerprint !== fingerprint) withdraw(context, key);
    if (!priority) continue;
    offer(context, {
      source: 'habit',
      verb: 'change',
      key,
      fingerprint,
      title: `Make ${words} ${priority} by default`,
      why: `You changed ${CORRECTIONS_NEEDED} ${words} from ${usual} to ${priority}`,
      command: commandOf('guidelines.move', { kind, priority }),
    });
  }
}

export const habitFeature = {
  afterWrite: noticeHabits,
  handlers: {
    'guidelines.move': ({ store, run }, { kind, priority }) => {
      const guidelines = moveGuideline(readSettings(store).guidelines, kind, priority);
      run('settings.update', { guidelines });
      return { guidelines };
    },
  },
} satisfies Feature;
