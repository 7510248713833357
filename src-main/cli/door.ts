import type { CommandName, Input, Output } from '../../src-shared/contract';
import { askApp } from '../agents/socket-client';
import type { App } from '../app';
import { dataFolder } from '../core/environment';

/** Runs commands in the app when it is running, and otherwise in this process. */
export class Door {
  readonly home: string;
  private hosted: App | undefined;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly actor: 'user' | 'agent' = 'user',
  ) {
    this.home = dataFolder(env);
  }

  async call<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    if (!this.hosted) {
      const answer = await askApp(this.home, `/${this.actor === 'user' ? 'cli' : 'agent'}/${name}`, input);
      if (answer) return answer.value as Output<Name>;
      const { openApp } = await import('../app');
      this.hosted = await openApp({ home: this.home, env: this.env });
      // The one job that changes what lists show. The others wait for the app.
      await this.hosted.scheduler.runIfDue('clean-up');
    }
    return this.hosted.call(name, input, this.actor);
  }

  async close(): Promise<void> {
    await this.hosted?.close();
  }
}
