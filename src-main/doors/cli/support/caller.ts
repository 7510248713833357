import type { Need, Stream, Terminals } from './protocol';

/** Whoever typed the command. A command usually runs inside the app, so it never uses the global `process`. */
export interface Caller {
  env: NodeJS.ProcessEnv;
  terminals: Terminals;
  write: (stream: Stream, text: string) => void;
  /** The full path of one that is relative to the caller's working folder. */
  resolve: (path: string) => string;
  /** All of standard input. Call it before changing or printing anything. */
  readInput: () => Promise<string>;
  /**
   * For a command that prompts, starts a program or stays running. Inside the app this ends the command, which
   * then starts again in the caller's process. So call it before changing or printing anything.
   */
  ownProcess: () => NodeJS.Process;
}

/** Ends a command inside the app, so that the client can start it again with what it needs. */
export class CallerNeeded extends Error {
  constructor(readonly need: Need) {
    super(`This command needs the caller’s ${need}.`);
  }
}
