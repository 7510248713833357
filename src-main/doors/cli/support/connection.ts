import type { CommandName, Input, Output } from '../../../../src-shared/contract';
import { AppError } from '../../../../src-shared/errors';
import type { App } from '../../../app';
import { folderStatus } from '../../../mirror/state';
import { takenInSince, withFolder } from '../../../mirror/with-folder-sync';
import { dataFolder } from '../../../platform/environment';
import { folderPath } from '../../../records/folder-state';
import { highestKey } from '../../../store/ids';
import { askApp } from '../../socket/client';

export class NoHost extends AppError {
  constructor() {
    super('unavailable', 'Tend quit part-way through this command. Run it again.');
  }
}

/** Runs commands in the app when it is running, and otherwise in this process. */
export class Door {
  readonly home: string;
  /** What kept a change made in this process from reaching the Markdown folder or its remote. */
  folderProblem: string | null = null;
  /** Once closed, what this process took in from the Markdown folder. */
  takenIn: string | null = null;
  wasAnswered = false;
  private openedAt = 0;
  private hosted: App | undefined;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly actor: 'user' | 'agent' = 'user',
  ) {
    this.home = dataFolder(env);
  }

  async call<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    const isFirst = !this.hosted;
    if (!this.hosted) {
      const answer = await askApp(this.home, `/${this.actor === 'user' ? 'cli' : 'agent'}/${name}`, input);
      this.wasAnswered ||= answer !== null;
      if (answer) return answer.value as Output<Name>;
      // The SQLite module crashes older Nodes.
      if (!process.versions.electron) throw new NoHost();
      const { openApp } = await import('../../../app');
      this.hosted = await openApp({ home: this.home, env: this.env });
      this.openedAt = highestKey(this.hosted.store, 'journal');
      // The one job that changes what lists show. The others wait for the app.
      await this.hosted.scheduler.runIfDue('clean-up');
    }
    const app = this.hosted;
    const work = () => app.call(name, input, this.actor);
    // These make their own pass. Stopping must not first take in a folder that has gone wrong.
    if (['folder.choose', 'folder.git', 'folder.retry'].includes(name)) return work();
    if (isFirst) this.noteFolderProblems(app);
    // A door serves one command, however many calls that takes.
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
    const app = this.hosted;
    try {
      if (app && folderPath(app.store) !== null) this.takenIn = takenInSince(app.store, this.openedAt);
    } finally {
      await app?.close();
    }
  }
}
