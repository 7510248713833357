import type { Command } from 'commander';
import type { Caller } from './caller';
import type { Connection } from './connection';
import type { Output } from './output';

export interface Cli {
  connection: Connection;
  output: Output;
  caller: Caller;
  env: NodeJS.ProcessEnv;
}

/** Adds related commands. Every run loads every group, so a group imports anything heavy inside its actions. */
export type CommandGroup = (program: Command, cli: Cli) => void;

/** Gathers the values of an option that may be given several times. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
