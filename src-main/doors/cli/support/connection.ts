import type { CommandName, Input, Output } from '../../../../src-shared/contract';
import { AppError } from '../../../../src-shared/errors';
import { dataFolder } from '../../../platform/environment';
import { askApp } from '../../socket/client';
import type { LocalApp } from './local-app';

export class NeedsElectron extends AppError {
  constructor() {
    super('unavailable', 'Tend quit part-way through this command. Run it again.');
  }
}

/** Runs commands in the app when it is running, and otherwise in this process. */
export class Connection {
  readonly home: string;
  wasAnswered = false;
  /** This is set once a command has found that the app is not running. */
  localApp: LocalApp | undefined;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly actor: 'user' | 'agent' = 'user',
  ) {
    this.home = dataFolder(env);
  }

  async call<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    if (!this.localApp) {
      const answer = await askApp(this.home, `/${this.actor === 'user' ? 'cli' : 'agent'}/${name}`, input);
      this.wasAnswered ||= answer !== null;
      if (answer) return answer.value as Output<Name>;
      // The SQLite module crashes older Nodes.
      if (!process.versions.electron) throw new NeedsElectron();
      const { LocalApp } = await import('./local-app');
      this.localApp = await LocalApp.open(this.home, this.env);
    }
    return this.localApp.call(name, input, this.actor);
  }

  async close(): Promise<void> {
    await this.localApp?.close();
  }
}
