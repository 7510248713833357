import type { CommandName, Input, Output } from '../../../../src-shared/contract';
import { AppError } from '../../../../src-shared/errors';
import type { App } from '../../../app';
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
    const work = () => app.call(name, input, this.actor);
    // These commands sync the folder themselves. Also, stopping must not first import from a broken folder.
    if (['folder.choose', 'folder.git', 'folder.retry'].includes(name)) return work();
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

  async close(): Promise<void> {
    const app = this.localApp;
    try {
      if (app && folderPath(app.store) !== null) this.takenIn = takenInSince(app.store, this.openedAt);
    } finally {
      await app?.close();
    }
  }
}
