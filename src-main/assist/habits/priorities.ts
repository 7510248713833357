import type { Priority } from '../../../src-shared/records';
import { DEFAULT_GUIDELINES } from '../../../src-shared/records/settings';
import {
  defaultPriority,
  GUIDELINE_KINDS,
  guidelineKind,
  KINDS,
  moveGuideline,
  type GuidelineKind,
} from '../../../src-shared/rules/guidelines';
import { statusOf } from '../../../src-shared/rules/status';
import type { Context, Feature } from '../../kernel/core/feature';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import { pendingFor } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import { items } from '../../kernel/records/items';
import { changedValues } from '../../kernel/store/journal';
import { earlierSettings, recentEdits } from '../../kernel/store/past-values';
import type { Key, Store } from '../../kernel/store/store';

const CORRECTIONS_NEEDED = 3;
/** How many of the user's latest actions are looked at, so that the cost does not grow with the history. */
const ACTIONS_RECALLED = 2000;

interface Correction {
  id: number;
  key: Key;
  kind: GuidelineKind;
  from: Priority;
  to: Priority;
}

/** Newest first. */
function recentCorrections(store: Store): Correction[] {
  return recentEdits<Priority>(store, items.name, 'own_priority', ACTIONS_RECALLED).flatMap((edit) => {
    const item = items.atKey(store, edit.key);
    return item ? { ...edit, kind: guidelineKind(item.type, statusOf(item)) } : [];
  });
}

/** The level that the latest corrections agree on, if there are enough. Several steps on one todo are one correction. */
function habitIn(corrections: Correction[], usual: Priority): Priority | null {
  const byTodo = new Map<Key, Correction>();
  for (const each of corrections)
    byTodo.set(each.key, { ...(byTodo.get(each.key) ?? each), from: each.from });
  const net = [...byTodo.values()];
  const level = net.find(({ from }) => from === usual)?.to ?? usual;
  if (level === usual) return null;
  const contrary = net.findIndex(({ from, to }) => to !== level && (from === usual || from === level));
  const agreeing = net.slice(0, contrary < 0 ? undefined : contrary).filter(({ from }) => from === usual);
  return agreeing.length >= CORRECTIONS_NEEDED ? level : null;
}

function touchesHabits({ store, actor }: Context): boolean {
  if (store.entry.touched.get('settings')?.has('guidelines')) return true;
  return actor === 'user' && changedValues(store, items.name, 'own_priority').length > 0;
}

function noticeHabits(context: Context): void {
  if (!touchesHabits(context)) return;
  const { store } = context;
  const { guidelines } = readSettings(store);
  const corrections = recentCorrections(store);
  const earlier = earlierSettings(store, 'guidelines');
  for (const kind of KINDS) {
    const usual = defaultPriority(guidelines, kind);
    // Corrections made before the user last changed this kind's guideline no longer count.
    const since =
      earlier.find(({ text }) => defaultPriority(text ?? DEFAULT_GUIDELINES, kind) !== usual)?.id ?? 0;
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
