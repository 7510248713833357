import { statSync } from 'node:fs';
import type { Core } from '../core/core';
import { causeOf } from '../platform/system-errors';
import { folderState, saveFolderState } from '../records/folder-state';
import { todos } from '../records/todos';
import { highestKey } from '../store/ids';
import { Disk } from './disk';
import { findChanges, takeChanges } from './intake';
import type { LateWrites } from './late-writes';
import { putLists, putLogs, putTodos } from './output';
import { LIST_TABLES } from './state';
import { SyncAttempt } from './sync-attempt';

const MOST_ATTEMPTS = 5;
const MOST_NAMED = 3;

export interface PassResult {
  /** The newest journal entry that it set out to write. */
  newest: number;
  /** Whether it had anything to do in `lists/`. */
  inLists: boolean;
}

async function runAttempt(attempt: SyncAttempt): Promise<PassResult> {
  const { store } = attempt.core;
  const { shown } = folderState(store);
  await findChanges(attempt);
  await takeChanges(attempt);

  const newest = highestKey(store, 'journal');
  const changes = store.all<{ table: string; record: number }>(
    'SELECT DISTINCT "table", record FROM changes WHERE entry > :shown',
    { shown: shown ?? newest },
  );
  const names = [...attempt.changed.keys()];
  const isStale = (tables: string[], inLists: boolean) =>
    shown === null ||
    changes.some(({ table }) => tables.includes(table)) ||
    names.some((name) => name.startsWith('lists/') === inLists);
  const touched = changes.filter(({ table }) => table === todos.name).map(({ record }) => todos.idOf(record));

  if (isStale(['todos', 'settings'], false))
    await putTodos(attempt, shown === null ? null : new Set(touched));
  const inLists = isStale(LIST_TABLES, true);
  if (inLists) await putLists(attempt);
  await putLogs(attempt);
  await saveFolderState(attempt.core, {
    shown: attempt.mustRepeat || attempt.failures.size > 0 ? shown : newest,
  });
  return { newest, inLists };
}

function open(path: string, lateWrites: LateWrites): Disk | string {
  try {
    return statSync(path).isDirectory() ? new Disk(path, lateWrites) : `${path} is not a folder.`;
  } catch (error) {
    return `The folder ${path} cannot be reached, because ${causeOf(error)}.`;
  }
}

export function problemOf({ failures }: SyncAttempt): string | null {
  const more = failures.size - MOST_NAMED;
  const named = [...failures.values()].slice(0, MOST_NAMED);
  return [...named, ...(more > 0 ? [`There are ${more} more.`] : [])].join(' ') || null;
}

/**
 * Applies outside edits to the store and writes the store's changes to the folder. It tries again, a few
 * times at most, when files change meanwhile.
 */
export async function runPass(core: Core, path: string, lateWrites: LateWrites): Promise<PassResult | null> {
  const disk = open(path, lateWrites);
  if (typeof disk === 'string') {
    await saveFolderState(core, { problem: disk });
    return null;
  }
  let inLists = false;
  await lateWrites.collect();
  for (let count = 1; ; count++) {
    const attempt = new SyncAttempt(core, disk);
    const passed = await runAttempt(attempt);
    inLists ||= passed.inLists;
    const recovered = await lateWrites.collect();
    if ((attempt.mustRepeat || recovered) && count < MOST_ATTEMPTS) continue;
    await saveFolderState(core, { problem: problemOf(attempt), syncedAt: core.clock().instant });
    return { ...passed, inLists };
  }
}
