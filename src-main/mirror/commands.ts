import type { Core } from '../core/core';
import type { Context, Feature } from '../core/feature';
import { minutesPassed } from '../core/scheduler';
import { folderPath } from '../records/folder-state';
import { todos } from '../records/todos';
import { purge } from '../store/journal';
import { folderStatus } from './state';
import type { Keeper } from './sync-scheduler';

/** These proposals have no target, so that they outlast other edits. Their key names the todo. */
function forgetPurged({ store }: Context): void {
  const about = `SELECT proposals.id FROM purged CROSS JOIN proposals
    ON key > 'file:TODO-' || record || ':' AND key < 'file:TODO-' || record || ';' WHERE "table" = 'todos'`;
  purge(store, 'proposals', about, {});
}

export function folderFeature(core: Core) {
  let loading: Promise<Keeper> | undefined;
  const keeper = () => (loading ??= import('./sync-scheduler').then(({ Keeper }) => new Keeper(core)));
  const isKept = () => folderPath(core.store) !== null;
  const sync = async () => (isKept() ? (await keeper()).sync() : folderStatus(core.store));
  let ran = false;

  return {
    afterPurge: forgetPurged,
    jobs: [
      {
        name: 'folder',
        // The first pass starts the watching, however recent the last one was.
        isDue: (last, now, resumed) => isKept() && (!ran || resumed || minutesPassed(1, last, now)),
        run: () => ((ran = true), sync()),
      },
    ],
    handlers: {
      'folder.status': ({ store }) => folderStatus(store),
      'folder.sync': sync,
      'folder.retry': async () => (isKept() ? (await keeper()).retry() : folderStatus(core.store)),
      'folder.git': async (_context, { on }) => (await keeper()).useGit(on),
      'folder.push': async () => (await keeper()).push(),
      'folder.choose': async (_context, { path }) => (await keeper()).choose(path),
      'folder.export': async (_context, { path, merge }) => (await keeper()).export(path, merge),
      'folder.accept': ({ store, run }, { id, fields }) => {
        if (todos.need(store, id).trashedAt) run('items.restore', { ids: [id] });
        return { id: run('todos.update', { id, ...fields }).id };
      },
    },
  } satisfies Feature;
}
