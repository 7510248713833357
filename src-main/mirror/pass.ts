import { statSync } from 'node:fs';
import type { Core } from '../core/core';
import { causeOf } from '../platform/system-errors';
import { folderState, saveFolderState } from '../records/folder-state';
import { todos } from '../records/todos';
import { highestKey } from '../store/ids';
import { Disk } from './disk';
import { findChanges, takeChanges } from './intake';
import { putLists, putLogs, putTodos } from './output';
import type { Rescuer } from './rescue';
import { Round } from './round';
import { LIST_TABLES } from './state';

const MOST_ROUNDS = 5;
const MOST_NAMED = 3;

export interface Passed {
  /** The newest journal entry that it set out to write. */
  newest: number;
  /** Whether it had anything to do in `lists/`. */
  inLists: boolean;
}

async function runRound(round: Round): Promise<Passed> {
  const { store } = round.core;
  const { shown } = folderState(store);
  await findChanges(round);
  await takeChanges(round);

  const newest = highestKey(store, 'journal');
  const changes = store.all<{ table: string; record: number }>(
    'SELECT DISTINCT "table", record FROM changes WHERE entry > :shown',
    { shown: shown ?? newest },
  );
  const names = [...round.changed.keys()];
  const isStale = (tables: string[], inLists: boolean) =>
    shown === null ||
    changes.some(({ table }) => tables.includes(table)) ||
    names.some((name) => name.startsWith('lists/') === inLists);
  const touched = changes.filter(({ table }) => table === todos.name).map(({ record }) => todos.idOf(record));

  if (isStale(['todos', 'settings'], false)) await putTodos(round, shown === null ? null : new Set(touched));
  const inLists = isStale(LIST_TABLES, true);
  if (inLists) await putLists(round);
  await putLogs(round);
  await saveFolderState(round.core, { shown: round.again || round.failures.size > 0 ? shown : newest });
  return { newest, inLists };
}

function open(path: string, rescuer: Rescuer): Disk | string {
  try {
    return statSync(path).isDirectory() ? new Disk(path, rescuer) : `${path} is not a folder.`;
  } catch (error) {
    return `The folder ${path} cannot be reached, because ${causeOf(error)}.`;
  }
}

export function problemOf({ failures }: Round): string | null {
  const more = failures.size - MOST_NAMED;
  const named = [...failures.values()].slice(0, MOST_NAMED);
  return [...named, ...(more > 0 ? [`There are ${more} more.`] : [])].join(' ') || null;
}

/** Takes in outside edits and writes what has changed, again and again while files change under way. */
export async function runPass(core: Core, path: string, rescuer: Rescuer): Promise<Passed | null> {
  const disk = open(path, rescuer);
  if (typeof disk === 'string') {
    await saveFolderState(core, { problem: disk });
    return null;
  }
  let inLists = false;
  await rescuer.collect();
  for (let count = 1; ; count++) {
    const round = new Round(core, disk);
    const passed = await runRound(round);
    inLists ||= passed.inLists;
    const rescued = await rescuer.collect();
    if ((round.again || rescued) && count < MOST_ROUNDS) continue;
    await saveFolderState(core, { problem: problemOf(round), syncedAt: core.clock().instant });
    return { ...passed, inLists };
  }
}
