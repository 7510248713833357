import type { GitStatus } from '../../../../src-shared/contract/folder';
import type { Instant } from '../../../../src-shared/time/day';
import type { Moment } from '../../../../src-shared/time/moment';
import { INDEX_FILE, listFileName } from '../../../formats/markdown/lists/file-names';
import { liveLists } from '../../../kernel/records/lists';
import type { Core } from '../../../kernel/core/core';
import { minutesPassed } from '../../../kernel/core/scheduler';
import { folderState } from '../../../kernel/records/folder-state';
import type { Store } from '../../../kernel/store/store';

const RETRY_MINUTES = 2;

export interface GitProblem {
  problem: string;
  at: Moment;
}

/** Whether a list may be published. It is `awaited` for a file that the user wrote, or that git once ignored. */
export type Consent = 'given' | 'awaited' | 'ignored';

/**
 * This is kept apart from the settings, because the user's consent to commit holds for one folder only, and
 * neither Undo nor an import may switch it on.
 */
export interface GitState {
  on: boolean;
  /** The newest journal entry that has been committed. */
  committed: number;
  /** The branch of the latest commit, and how many commits wait to be pushed. */
  branch: string;
  unpushed: number;
  pushedAt: Instant | null;
  commitFailure: GitProblem | null;
  pushFailure: GitProblem | null;
  /** When the command line left the push to a background process that has not finished yet. */
  handedOverAt?: Moment;
  /** By the id of each list, and by the name of the index. */
  consent?: Record<string, Consent>;
  /** The user's own files that turning git on has published. They are named until the next change. */
  released?: string[];
}

export const GIT_OFF: GitState = {
  on: false,
  committed: 0,
  branch: '',
  unpushed: 0,
  pushedAt: null,
  commitFailure: null,
  pushFailure: null,
};

export const gitState = (store: Store): GitState => store.recall<GitState>('git') ?? GIT_OFF;

export function updateGit(core: Core, patch: (state: GitState) => Partial<GitState>): Promise<void> {
  return core.bookkeep((store) => {
    const state = gitState(store);
    store.remember('git', { ...state, ...patch(state) });
  });
}

export const isRetryDue = (core: Core, since: Moment | undefined): boolean =>
  !since || minutesPassed(RETRY_MINUTES, since, core.clock());

/** Whether commits wait that nothing else is pushing, and that have not just failed to be pushed. */
export function isPushDue(core: Core): boolean {
  const { unpushed, pushFailure, handedOverAt } = gitState(core.store);
  if (unpushed === 0 || folderState(core.store).paused) return false;
  return isRetryDue(core, pushFailure?.at) && isRetryDue(core, handedOverAt);
}

/** The files of the lists and the index that have this answer. */
export function filesWith(store: Store, answer: Consent): string[] {
  const { consent = {} } = gitState(store);
  const files = liveLists(store).filter(({ id }) => consent[id] === answer);
  return [...(consent[INDEX_FILE] === answer ? [INDEX_FILE] : []), ...files.map(listFileName)];
}

export function gitRemarks(store: Store): string[] {
  const say = (words: string, files: string[]) =>
    files.length > 0 ? [`${words}: ${files.join(', ')}.`] : [];
  return [
    ...say('Never committed before, and now published with your lists', gitState(store).released ?? []),
    ...say('Kept out of git, which ignores the present or an earlier name', filesWith(store, 'ignored')),
    ...say('Kept out of git until you commit them or turn git on again', filesWith(store, 'awaited')),
  ];
}

export function gitStatus(store: Store): GitStatus | null {
  const { on, unpushed, pushedAt, commitFailure, pushFailure } = gitState(store);
  return on ? { unpushed, pushedAt, problem: (commitFailure ?? pushFailure)?.problem ?? null } : null;
}
