// Decides which lists stay on this computer although git is on.
import type { List } from '../../../../src-shared/records/lists';
import { INDEX_FILE, isListFile, listFileName } from '../../../formats/markdown/lists/file-names';
import type { Core } from '../../../kernel/core/core';
import { lists, liveLists } from '../../../kernel/records/lists';
import { pastValues } from '../../../kernel/store/past';
import type { Store } from '../../../kernel/store/store';
import type { Git } from '../../../platform/git';
import { storedBase } from '../versions/history';
import { gitState, updateGit, type Consent } from './state';

/** The names of the files that Tend keeps. */
export const keptFiles = (store: Store): string[] =>
  store.all<{ name: string }>('SELECT name FROM folder_files').map(({ name }) => name);

/** Each list and the index. `written` is the file as it is now, which may still have a list's earlier name. */
function filesOf(store: Store) {
  const written = new Map(
    keptFiles(store)
      .filter(isListFile)
      .map((name) => {
        const base = storedBase(store, name);
        return [base && (JSON.parse(base.about) as Pick<List, 'id'>).id, { name, isOwn: base?.isOwn }];
      }),
  );
  const index = storedBase(store, INDEX_FILE);
  const earlierNames = Map.groupBy(pastValues(store, 'lists', 'name'), ({ key }) => lists.idOf(key));
  return [
    {
      id: INDEX_FILE,
      file: INDEX_FILE,
      earlier: [],
      written: index && { name: INDEX_FILE, isOwn: index.isOwn },
    },
    ...liveLists(store).map((list) => ({
      id: list.id,
      file: listFileName(list),
      earlier: (earlierNames.get(list.id) ?? []).map(({ value }) =>
        listFileName({ ...list, name: String(value) }),
      ),
      written: written.get(list.id),
    })),
  ];
}

async function pathsFrom(git: Git, ...args: string[]): Promise<Set<string>> {
  const output = await git.ask('-c', 'core.quotePath=false', ...args);
  return new Set(output?.normalize().split('\n'));
}

/**
 * Records which lists may be published. The answer goes by a list's id, so a new name does not change it.
 * `hasUsersWord` releases all that git does not ignore. Returns the files that were released by that word alone.
 */
export async function reviewConsent(core: Core, git: Git, hasUsersWord = false): Promise<string[]> {
  const files = filesOf(core.store);
  const names = files.flatMap(({ file, earlier }) => [file, ...earlier]);
  const [committed, ignored] = await Promise.all([
    pathsFrom(git, 'ls-tree', '--name-only', 'HEAD', 'lists/'),
    pathsFrom(git, 'check-ignore', '--no-index', '--', ...names),
  ]);
  const consent: Record<string, Consent> = { ...gitState(core.store).consent };
  const released: string[] = [];
  for (const { id, file, earlier, written } of files) {
    const isCommitted = committed.has(written?.name ?? '');
    const wasIgnored = earlier.some((name) => ignored.has(name)) && !committed.has(file);
    if (ignored.has(file) || wasIgnored) consent[id] = 'ignored';
    else if (consent[id] === 'given' || !written) continue;
    else if (isCommitted || (written.isOwn && !consent[id])) consent[id] = 'given';
    else if (!hasUsersWord) consent[id] = 'awaited';
    else {
      consent[id] = 'given';
      released.push(file);
    }
  }
  await updateGit(core, () => ({ consent }));
  return released;
}
