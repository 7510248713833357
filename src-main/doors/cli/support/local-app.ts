// This file loads the whole core, which a command that only asks the running app must not wait for.
import type { CommandName, Input, Output } from '../../../../src-shared/contract';
import { openApp, type App } from '../../../app';
import { isPushDue, updateGit } from '../../../connections/folder/git/state';
import { folderStatus } from '../../../connections/folder/state';
import { takenInSince, withFolder } from '../../../connections/folder/with-folder-sync';
import { ignoringAppErrors } from '../../../kernel/core/scheduler';
import { folderPath } from '../../../kernel/records/folder-state';
import { highestKey } from '../../../kernel/store/ids';
import { runDetached } from './launch';

/** These commands sync the folder themselves. Also, stopping must not first import from a broken folder. */
const SYNC_THEMSELVES = [
  'folder.choose',
  'folder.git',
  'folder.branch',
  'folder.takeOver',
  'folder.retry',
  'folder.push',
];

/** The running app reads the calendars by itself. Without it, these commands would show an old copy. */
const SHOW_MEETINGS = ['calendar.day', 'week.review'];

/** The core opened in the command line's own process, which also keeps the Markdown folder in step. */
export class LocalApp {
  /** What kept a change made in this process from reaching the Markdown folder or its remote. */
  folderProblem: string | null = null;
  /** A sentence about the edits that this process imported from the Markdown folder. It is set by `close`. */
  takenIn: string | null = null;
  private readonly openedAt: number;
  private hasRunCommand = false;
  /** False in the process that a push was handed to, which must not start yet another. */
  private mayHandOver = true;

  private constructor(
    private readonly app: App,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.openedAt = highestKey(app.store, 'journal');
  }

  static async open(home: string, env: NodeJS.ProcessEnv): Promise<LocalApp> {
    return new LocalApp(await openApp({ home, env }), env);
  }

  async call<Name extends CommandName>(
    name: Name,
    input: Input<Name>,
    actor: 'user' | 'agent',
  ): Promise<Output<Name>> {
    const isFirst = !this.hasRunCommand;
    this.hasRunCommand = true;
    // These are the only jobs that change what lists show. The other jobs run when the app next starts.
    if (isFirst) await this.app.scheduler.runIfDue('clean-up');
    for (const job of ['follow-zones', 'follow-spans']) await this.app.scheduler.runIfDue(job);
    // An agent's sandbox may hide the wrapper's process, which would look like a death.
    const processes = this.env.TEND_AGENT_RUN ? 'skip' : 'by-start-time';
    if (isFirst) await ignoringAppErrors(this.app.call('agents.check', { processes }, actor));
    if (SHOW_MEETINGS.includes(name)) await this.app.call('calendar.refresh', { ifOld: true }, 'system');
    if (name === 'folder.push') this.mayHandOver = false;
    const work = () => this.app.call(name, input, actor);
    if (SYNC_THEMSELVES.includes(name)) return work();
    if (isFirst) this.noteFolderProblems();
    // This serves one command line, so only its first call needs to import the folder's edits.
    return withFolder(this.app, work, isFirst);
  }

  private noteFolderProblems(): void {
    let changed = false;
    this.app.onEvent((event) => {
      if (event.type !== 'changed') return;
      if (!event.tables.includes('folder')) changed = true;
      else if (changed) {
        const { problem, git } = folderStatus(this.app.store);
        this.folderProblem = problem ?? git?.problem ?? null;
      }
    });
  }

  /** A push that this process did not make or could not finish is left to one in the background. */
  async close(): Promise<void> {
    const { app } = this;
    let handOver = false;
    await app.close(async () => {
      if (folderPath(app.store) === null) return;
      this.takenIn = takenInSince(app.store, this.openedAt);
      handOver = this.mayHandOver && isPushDue(app);
      if (handOver) await updateGit(app, () => ({ handedOverAt: app.clock() }));
    });
    if (handOver) runDetached({ ...this.env, TEND_AGENT_RUN: undefined }, ['folder', 'push']);
  }
}
