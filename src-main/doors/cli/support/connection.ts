import type { CommandName, Input, Output } from '../../../../src-shared/contract';
import { AppError } from '../../../../src-shared/errors';
import type { App } from '../../../app';
import { isPushDue, updateGit } from '../../../mirror/git/state';
import { folderStatus } from '../../../mirror/state';
import { takenInSince, withFolder } from '../../../mirror/with-folder-sync';
import { dataFolder } from '../../../platform/environment';
import { folderPath } from '../../../records/folder-state';
import { highestKey } from '../../../store/ids';
import { askApp } from '../../socket/client';

export class NeedsElectron extends AppError {
  constructor() {
    super('unavailable', 'Tend quit part-way through this command. Run it again.');
  }
}

/** Runs commands in the app when it is running, and otherwise in this process. */
export class Connection {
  readonly home: string;
  /** What kept a change made in this process from reaching the Markdown folder or its remote. */
  folderProblem: string | null = null;
  /** A sentence about the edits that this process imported from the Markdown folder. It is set by `close`. */
  takenIn: string | null = null;
  wasAnswered = false;
  private openedAt = 0;
  /** False in the process that a push was handed to, which must not start yet another. */
  private mayHandOver = true;
  private localApp: App | undefined;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly actor: 'user' | 'agent' = 'user',
  ) {
    this.home = dataFolder(env);
  }

  async call<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const isFirst = !this.localApp;
    if (!this.localApp) {
      const answer = await askApp(this.home, `/${this.actor === 'user' ? 'cli' : 'agent'}/${name}`, input);
      this.wasAnswered ||= answer !== null;
      if (answer) return answer.value as Output<Name>;
      // The SQLite module crashes older Nodes.
      if (!process.versions.electron) throw new NeedsElectron();
      const { openApp } = await import('../../../app');
      this.localApp = await openApp({ home: this.home, env: this.env });
      this.openedAt = highestKey(this.localApp.store, 'journal');
      // This is the only job that changes what lists show. The other jobs run when the app next starts.
      await this.localApp.scheduler.runIfDue('clean-up');
    }
    const app = this.localApp;
    if (name === 'folder.push') this.mayHandOver = false;
    const work = () => app.call(name, input, this.actor);
    // These commands sync the folder themselves. Also, stopping must not first import from a broken folder.
    if (['folder.choose', 'folder.git', 'folder.branch', 'folder.retry', 'folder.push'].includes(name))
      return work();
    if (isFirst) this.noteFolderProblems(app);
    // A connection serves one command line, so only its first call needs to import the folder's edits.
    return withFolder(app, work, isFirst);
  }

  private noteFolderProblems(app: App): void {
    let changed = false;
    app.onEvent((event) => {
      if (event.type !== 'changed') return;
      if (!event.tables.includes('folder')) changed = true;
      else if (changed) {
        const { problem, git } = folderStatus(app.store);
        this.folderProblem = problem ?? git?.problem ?? null;
      }
    });
  }

  /** A push that this process did not make or could not finish is left to one in the background. */
  async close(): Promise<void> {
    const app = this.localApp;
    if (!app) return;
    let handOver = false;
    await app.close(async () => {
      if (folderPath(app.store) === null) return;
      this.takenIn = takenInSince(app.store, this.openedAt);
      handOver = this.mayHandOver && isPushDue(app);
      if (handOver) await updateGit(app, () => ({ handedOverAt: app.clock() }));
    });
    if (handOver) (await import('./launch')).runDetached(this.env, ['folder', 'push']);
  }
}
