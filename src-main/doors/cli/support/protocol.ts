// What the `tend` client and the running app say to each other. Only equal versions get further than `version`.

export const COMMAND_LINE_PATH = '/command-line';

export type Stream = 'stdout' | 'stderr';

/** The width of each stream's terminal, or null where it is no terminal. */
export type Terminals = Record<Stream, number | null>;

export interface CommandLine {
  version: string;
  args: string[];
  folder: string;
  env: NodeJS.ProcessEnv;
  terminals: Terminals;
  /** All of standard input. It is sent only after the command has said that it needs it. */
  input?: string;
}

export type Need = 'input' | 'process';

/** The answer is a line of JSON for each of these, and ends with an exit code or a need. */
export type Message = { stream: Stream; text: string } | { exitCode: number } | { needs: Need };
