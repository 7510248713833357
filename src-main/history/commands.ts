import { AppError } from '../../src-shared/errors';
import type { HistoryEntry } from '../../src-shared/views';
import type { Feature, TaskContext } from '../core/feature';
import { findEntry, nextToRedo, nextToUndo, revert, unstack, type EntryRow } from '../store/journal';
import type { Store } from '../store/store';
import { listActivity } from './activity';
import { describeEntry, listEntries, nameOfChange } from './entries';

function reverse(
  { core, actor }: TaskContext,
  choose: () => EntryRow | undefined,
  verb: 'undo' | 'redo',
): HistoryEntry {
  const { store } = core;
  let chosen: EntryRow | undefined;
  try {
    return core.write({ command: `history.${verb}`, action: '', actor }, () => {
      chosen = choose();
      if (!chosen) throw new AppError('failed', `There is nothing to ${verb}.`);
      revert(store, chosen.id, nameOfChange);
      return describeEntry(store, findEntry(store, chosen.id));
    });
  } catch (error) {
    if (chosen && error instanceof AppError && error.code === 'conflict') unstack(store, chosen.id);
    throw error;
  }
}

const isLong = (store: Store, entry: number | undefined) =>
  store.count('(SELECT 1 FROM changes WHERE entry = :entry LIMIT 501)', { entry: entry ?? 0 }) > 500 &&
  'writes';

export const historyFeature: Feature = {
  heavy: {
    'history.undo': (store, { entry }) => isLong(store, entry ?? nextToUndo(store)?.id),
    'history.redo': (store) => isLong(store, nextToRedo(store)?.id),
  },
  handlers: {
    'history.list': ({ store }, query) => listEntries(store, query),
    'history.activity': listActivity,
    'history.next': ({ store }) => nextToUndo(store)?.id ?? null,
    'history.undo': (context, { entry }) => {
      const { store } = context.core;
      return reverse(
        context,
        () => (entry === undefined ? nextToUndo(store) : findEntry(store, entry)),
        'undo',
      );
    },
    'history.redo': (context) => reverse(context, () => nextToRedo(context.core.store), 'redo'),
  },
};
