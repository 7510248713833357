import type { Core } from '../../kernel/core/core';
import type { Context, Feature } from '../../kernel/core/feature';
import { minutesPassed } from '../../kernel/core/scheduler';
import { folderPath, forgetCellRemarks } from '../../kernel/records/folder-state';
import { items } from '../../kernel/records/items';
import { sealPurgedBases } from './saved-bases';
import { folderStatus } from './state';
import type { SyncScheduler } from './sync-scheduler';
import { forgetPurgedNowAndAfterWriting } from './versions/forget-purged';

function forgetPurged({ store }: Context): void {
  forgetCellRemarks(store);
  sealPurgedBases(store);
  forgetPurgedNowAndAfterWriting(store);
}

export function folderFeature(core: Core) {
  let loading: Promise<SyncScheduler> | undefined;
  const scheduler = () =>
    (loading ??= import('./sync-scheduler').then(({ SyncScheduler }) => new SyncScheduler(core)));
  const hasFolder = () => folderPath(core.store) !== null;
  const sync = async (push = true) =>
    hasFolder() ? (await scheduler()).sync(push) : folderStatus(core.store);
  let ran = false;

  return {
    afterPurge: forgetPurged,
    jobs: [
      {
        name: 'folder',
        // The first pass starts the watching, however recent the last one was.
        isDue: (last, now, resumed) => hasFolder() && (!ran || resumed || minutesPassed(1, last, now)),
        run: () => ((ran = true), sync()),
      },
    ],
    handlers: {
      'folder.status': ({ store }) => folderStatus(store),
      'folder.sync': (_context, { push }) => sync(push),
      'folder.takeInEdits': async () => {
        if (hasFolder()) await (await scheduler()).takeInEdits();
        return null;
      },
      'folder.branch': async (_context, { branch }) => (await scheduler()).useBranch(branch),
      'folder.takeOver': async () => (await scheduler()).takeOver(),
      'folder.retry': async () => (hasFolder() ? (await scheduler()).retry() : folderStatus(core.store)),
      'folder.git': async (_context, { on }) => (await scheduler()).useGit(on),
      'folder.push': async () => (await scheduler()).push(),
      'folder.choose': async (_context, { path }) => (await scheduler()).choose(path),
      'folder.export': async (_context, { path, merge }) => (await scheduler()).export(path, merge),
      'folder.accept': ({ store, run }, { id, fields }) => {
        if (items.need(store, id).trashedAt) run('items.restore', { ids: [id] });
        return { id: run('items.update', { id, ...fields }).id };
      },
    },
  } satisfies Feature;
}
