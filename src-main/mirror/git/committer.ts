import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../core/core';
import { minutesPassed } from '../../core/scheduler';
import { folderPath } from '../../records/folder-state';
import { highestKey } from '../../store/ids';
import { commitMessage, listChanges } from './message';
import { checkRepository, commitLists, pushBranch } from './repository';
import { Git } from './run';
import { GIT_OFF, gitState, updateGit, type GitProblem } from './state';

const RETRY_MINUTES = 2;

/** Decides when to commit and when to push. */
export class Committer {
  private pushing: Promise<void> | undefined;

  constructor(private readonly core: Core) {}

  async setEnabled(path: string, on: boolean): Promise<void> {
    const { store, env } = this.core;
    if (on) await checkRepository(new Git(path, env));
    if (on !== gitState(store).on)
      await updateGit(this.core, () => ({ ...GIT_OFF, on, committed: highestKey(store, 'journal') }));
  }

  /**
   * Commits after a pass has written the journal's changes up to the entry `last`. `listsMayDiffer` makes it
   * ask git even when the journal shows no change to a list.
   */
  async commit(path: string, last: number, listsMayDiffer: boolean): Promise<void> {
    const { store, env } = this.core;
    const { on, committed, commitFailure } = gitState(store);
    if (!on) return;
    const changes = listChanges(store, committed, last);
    if (!listsMayDiffer && !(commitFailure ? this.isDue(commitFailure) : changes.length > 0)) return;
    try {
      const branch = await commitLists(new Git(path, env), commitMessage(changes));
      await updateGit(this.core, ({ unpushed }) => ({
        committed: last,
        commitFailure: null,
        ...(branch !== null && { branch, unpushed: unpushed + 1, pushFailure: null }),
      }));
    } catch (error) {
      const commitFailure = this.failure('The lists were not committed.', error);
      await updateGit(this.core, () => ({ commitFailure }));
    }
  }

  get wantsPush(): boolean {
    const { unpushed, pushFailure } = gitState(this.core.store);
    return unpushed > 0 && !this.core.closing.aborted && (!pushFailure || this.isDue(pushFailure));
  }

  /** Callers share a push that is under way, which also takes any commits made meanwhile. */
  push(): Promise<void> {
    return (this.pushing ??= this.pushAll().finally(() => (this.pushing = undefined)));
  }

  private async pushAll(): Promise<void> {
    const { core } = this;
    const { store } = core;
    // The app aborts a push when it quits, and pushes again at its next start. The command line has no next
    // start, so it waits for the push.
    const signal = core.scheduler.started ? core.closing : undefined;
    for (;;) {
      const [path, { branch, unpushed: count }] = [folderPath(store), gitState(store)];
      if (path === null || count === 0) return;
      const outcome = await pushBranch(new Git(path, core.env, signal), branch).catch((error: unknown) =>
        this.failure('The push failed.', error),
      );
      if (signal?.aborted) return;
      if (folderPath(store) !== path) continue;
      await updateGit(this.core, ({ unpushed }) =>
        typeof outcome === 'boolean'
          ? {
              unpushed: Math.max(0, unpushed - count),
              pushedAt: outcome ? core.clock().instant : null,
              pushFailure: null,
            }
          : { pushFailure: outcome },
      );
      core.emit({ type: 'changed', tables: ['folder'] });
      if (typeof outcome !== 'boolean') return;
    }
  }

  private isDue({ at }: GitProblem): boolean {
    return minutesPassed(RETRY_MINUTES, at, this.core.clock());
  }

  private failure(what: string, error: unknown): GitProblem {
    if (!(error instanceof AppError)) throw error;
    return { problem: `${what} ${error.message}`, at: this.core.clock() };
  }
}
