import { setTimeout as sleep } from 'node:timers/promises';
import { AppError } from '../../../../src-shared/errors';
import type { Core } from '../../../kernel/core/core';
import { Git } from '../../../platform/git';
import { INDEX_FILE, listFileName } from '../../../formats/markdown/lists/file-names';
import { readIndex } from '../../../formats/markdown/lists/index-file';
import { storedBase } from '../versions/history';
import { folderPath, folderState, saveFolderState } from '../../../kernel/records/folder-state';
import { highestKey } from '../../../kernel/store/ids';
import { commitMessage, listChanges } from './message';
import { checkRepository, commitLists, isPushed, pushBranch } from './repository';
import { filesWith, GIT_OFF, gitState, isRetryDue, updateGit, type GitProblem } from './state';
import { keptFiles, reviewConsent } from './withheld';

/** How long a command waits for a push, counted from the start of the push. */
const PATIENCE_MS = 4000;

/** Decides when to commit and when to push. */
export class Committer {
  private pushing: { done: Promise<void>; patience: Promise<void> } | undefined;

  constructor(
    private readonly core: Core,
    /** Looks at the folder afresh, and says whether it is free of any reason to pause. */
    private readonly mayPush: () => Promise<boolean>,
  ) {}

  async setEnabled(path: string, on: boolean): Promise<void> {
    const { store, env } = this.core;
    if (on) await checkRepository(new Git(path, env));
    if (on !== gitState(store).on)
      await updateGit(this.core, () => ({ ...GIT_OFF, on, committed: highestKey(store, 'journal') }));
    if (!on) return;
    const released = await reviewConsent(this.core, new Git(path, env), true);
    await updateGit(this.core, () => ({ released }));
    // The index has to be written again, with the lists that are published now.
    await saveFolderState(this.core, { shown: null });
  }

  /** The files that Tend keeps and may publish. An index that still names an ignored list is not among them. */
  private async publishable(git: Git): Promise<Set<string>> {
    const { store } = this.core;
    await reviewConsent(this.core, git);
    const ignored = filesWith(store, 'ignored');
    const files = new Set(keptFiles(store));
    for (const name of [...ignored, ...filesWith(store, 'awaited')]) files.delete(name);

    const entries = readIndex(storedBase(store, INDEX_FILE)?.text ?? '');
    if (entries.some((entry) => ignored.includes(listFileName(entry)))) files.delete(INDEX_FILE);
    return files;
  }

  /**
   * Commits after a pass has written the journal's changes up to the entry `last`. `listsMayDiffer` makes it
   * ask git even when the journal shows no change to a list. Returns false if `mayGoOn` stopped it.
   */
  async commit(
    path: string,
    last: number,
    listsMayDiffer: boolean,
    mayGoOn: () => boolean,
  ): Promise<boolean> {
    const { store, env } = this.core;
    const { on, committed, commitFailure, pushFailure, branch: lastBranch } = gitState(store);
    if (!on) return true;
    if (pushFailure && !this.pushing && (await isPushed(new Git(path, env), lastBranch)))
      await updateGit(this.core, () => ({ unpushed: 0, pushFailure: null }));
    const changes = listChanges(store, committed, last);
    const isDue = commitFailure ? isRetryDue(this.core, commitFailure.at) : changes.length > 0;
    if (!listsMayDiffer && !isDue) return true;
    const branch = folderState(store).branch ?? '';
    try {
      const git = new Git(path, env);
      const outcome = await commitLists(git, {
        message: commitMessage(changes),
        branch,
        kept: await this.publishable(git),
        mayGoOn,
      });
      if (outcome === 'interrupted') return false;
      await updateGit(this.core, ({ unpushed }) => ({
        committed: last,
        commitFailure: null,
        ...(changes.length > 0 && { released: [] }),
        ...(outcome === 'committed' && { branch, unpushed: unpushed + 1, pushFailure: null }),
      }));
    } catch (error) {
      const commitFailure = this.failure('The lists were not committed.', error);
      if (!mayGoOn()) return false;
      await updateGit(this.core, () => ({ commitFailure }));
    }
    return true;
  }

  /** Callers share a push that is under way, which also takes any commits made meanwhile. */
  push(): Promise<void> {
    if (!this.pushing) {
      const patience = sleep(PATIENCE_MS, undefined, { ref: false });
      this.pushing = { patience, done: this.pushAll(patience).finally(() => (this.pushing = undefined)) };
    }
    return this.pushing.done;
  }

  /** Waits a few seconds at most for the push, which then carries on by itself. */
  pushBriefly(): Promise<void> {
    return Promise.race([this.push(), this.pushing?.patience]);
  }

  /**
   * The app stops a push when it quits, and pushes again at its next start. The command line first gives it a
   * few seconds, so that it can report a failure.
   */
  private async pushAll(patience: Promise<void>): Promise<void> {
    const { closing, scheduler } = this.core;
    const stopping = new AbortController();
    const stop = () => void patience.then(() => stopping.abort());
    if (closing.aborted) stop();
    closing.addEventListener('abort', stop);
    try {
      while (await this.pushOnce(scheduler.started ? closing : stopping.signal));
    } finally {
      closing.removeEventListener('abort', stop);
    }
  }

  /** Returns whether to look for more to push. */
  private async pushOnce(signal: AbortSignal): Promise<boolean> {
    const { core } = this;
    const { store } = core;
    const [path, { branch, unpushed: count, handedOverAt }] = [folderPath(store), gitState(store)];
    const mayGoOn = async () =>
      (await this.mayPush()) && gitState(store).on && folderState(store).branch === branch;
    const ownCount = () => gitState(store).unpushed;
    let outcome: Awaited<ReturnType<typeof pushBranch>> | GitProblem = 'interrupted';
    if (path !== null && count > 0 && !folderState(store).paused)
      outcome = await pushBranch(new Git(path, core.env, signal), { branch, mayGoOn, ownCount }).catch(
        (error: unknown) => this.failure('The push failed.', error),
      );
    if (outcome === 'waits-for-user') {
      const problem = `The lists are committed, and the push waits for you, because ${branch} has unpushed commits of your own. Run git push when they are ready.`;
      outcome = { problem, at: core.clock() };
    }
    if (signal.aborted) return false;
    if (folderPath(store) !== path) return true;
    if (outcome === 'interrupted' && !handedOverAt) return false;
    await updateGit(core, ({ unpushed }) => ({
      handedOverAt: undefined,
      ...(typeof outcome === 'object' && { pushFailure: outcome }),
      ...((outcome === 'pushed' || outcome === 'no-remote') && {
        unpushed: Math.max(0, unpushed - count),
        pushedAt: outcome === 'pushed' ? core.clock().instant : null,
        pushFailure: null,
      }),
    }));
    core.emit({ type: 'changed', tables: ['folder'] });
    return outcome === 'pushed' || outcome === 'no-remote';
  }

  private failure(what: string, error: unknown): GitProblem {
    if (!(error instanceof AppError)) throw error;
    return { problem: `${what} ${error.message}`, at: this.core.clock() };
  }
}
