import type { CommandName, Input, Output } from '../../../../src-shared/contract';
import { dataFolder } from '../../../platform/environment';
import { askApp } from '../../socket/client';
import type { LocalApp } from './local-app';

/** The app, for a command line that is running inside it. */
export interface Host {
  home: string;
  call: LocalApp['call'];
}

/** Runs commands in the app when it is running, and otherwise in this process. */
export class Connection {
  readonly home: string;
  /** This is set once a command has found that the app is not running. */
  localApp: LocalApp | undefined;
  /** The run whose wrapper this process is inside. Every command there is an assistant's. */
  readonly agentRun: string | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly actor: 'user' | 'agent' = env.TEND_AGENT_RUN ? 'agent' : 'user',
    private readonly host?: Host,
  ) {
    this.home = host?.home ?? dataFolder(env);
    this.agentRun = env.TEND_AGENT_RUN || undefined;
  }

  async call<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    if (this.host) return this.host.call(name, input, this.actor);
    if (!this.localApp) {
      const answer = await askApp(this.home, `/${this.actor === 'user' ? 'cli' : 'agent'}/${name}`, input);
      if (answer) return answer.value as Output<Name>;
      const { LocalApp } = await import('./local-app');
      this.localApp = await LocalApp.open(this.home, this.env);
    }
    return this.localApp.call(name, input, this.actor);
  }

  async close(): Promise<void> {
    await (this.closing ??= this.localApp?.close());
  }
}
