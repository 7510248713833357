import { AppError, messageOf } from '../../../src-shared/errors';
import { shorten } from '../../../src-shared/text';
import type { HistoryEntry } from '../../../src-shared/rules/views';
import type { Feature, TaskContext } from '../../kernel/core/feature';
import {
  findEntry,
  joinToLatest,
  nextToRedo,
  nextToUndo,
  unstack,
  type EntryRow,
} from '../../kernel/store/journal';
import { revert } from '../../kernel/store/revert';
import type { Store } from '../../kernel/store/store';
import { nextStop, passStop, type UndoStop } from '../../kernel/store/undo-stops';
import { listActivity } from './activity';
import { describeEntry, listEntries, nameOfChange } from './entries';

/** An action such as “Added a note to” is whole only with what it was done to. */
function labelOf(store: Store, entry: EntryRow): string {
  const { action, subjects } = describeEntry(store, entry);
  if (subjects[0]) return `${action} “${shorten(subjects[0].title, 60)}”`.trim();
  return action.replace(/ (?:to|of|for|on|from)$/, '$& a record') || 'An unnamed change';
}

/** A sentence to follow a refusal, so that the user knows what a second try would do. */
function whatComesNext(store: Store): string {
  const next = !nextStop(store) && nextToUndo(store);
  return next ? ` The next Undo reaches the change before it: ${labelOf(store, next)}.` : '';
}

async function refuseAt({ core }: TaskContext, { action }: UndoStop): Promise<never> {
  await core.bookkeep(passStop);
  throw new AppError(
    'conflict',
    `Nothing was undone, because Undo cannot reverse your latest change: ${action}.${whatComesNext(core.store)}`,
  );
}

async function reverse(
  { core, actor }: TaskContext,
  choose: () => EntryRow | undefined,
  verb: 'undo' | 'redo',
): Promise<HistoryEntry> {
  const { store } = core;
  let chosen: EntryRow | undefined;
  try {
    return await core.write({ command: `history.${verb}`, action: '', actor }, () => {
      chosen = choose();
      if (!chosen) throw new AppError('failed', `There is nothing to ${verb}.`);
      const entry = chosen;
      revert(
        store,
        entry.id,
        (stuck) =>
          `${nameOfChange(store, stuck)} has changed since, so this was not undone: ${labelOf(store, entry)}.`,
      );
      return describeEntry(store, findEntry(store, chosen.id));
    });
  } catch (error) {
    const refused = error instanceof AppError && error.code === 'conflict' ? chosen : undefined;
    if (!refused) throw error;
    const wasNext = nextToUndo(store)?.id === refused.id;
    await core.bookkeep(() => unstack(store, refused.id));
    if (verb === 'redo' || !wasNext) throw error;
    throw new AppError('conflict', messageOf(error) + whatComesNext(store));
  }
}

/** Reversing more changes than this takes long enough to be seen in a window. */
const MANY_CHANGES = 500;

const isLong = (store: Store, entry = 0) =>
  store.count('changes WHERE entry = :entry', { entry }) > MANY_CHANGES;

export const historyFeature = {
  longRunning: {
    'history.undo': (store, { entry }) => isLong(store, entry ?? nextToUndo(store)?.id),
    'history.redo': (store) => isLong(store, nextToRedo(store)?.id),
  },
  handlers: {
    'history.list': ({ store }, query) => listEntries(store, query),
    'history.activity': listActivity,
    'history.next': ({ store }) => nextToUndo(store)?.id ?? null,
    'history.join': async ({ core }, { earlier }) => {
      const latest = await core.bookkeep((store) => joinToLatest(store, earlier));
      core.emit({ type: 'changed', tables: [] });
      return latest;
    },
    'history.undo': (context, { entry }) => {
      const { store } = context.core;
      const stop = entry === undefined && nextStop(store);
      if (stop) return refuseAt(context, stop);
      return reverse(
        context,
        () => (entry === undefined ? nextToUndo(store) : findEntry(store, entry)),
        'undo',
      );
    },
    'history.redo': (context) => reverse(context, () => nextToRedo(context.core.store), 'redo'),
  },
} satisfies Feature;
