import type {
  CheckedInput,
  CommandName,
  Contract,
  Input,
  Output,
  SyncName,
} from '../../../src-shared/contract';
import type { Actor } from '../../../src-shared/records';
import type { Moment } from '../../../src-shared/time/moment';
import type { Store } from '../store/store';
import type { Core } from './core';
import type { Job } from './scheduler';

/** What a read or a write works with. */
export interface Context {
  store: Store;
  now: Moment;
  actor: Actor;
  /** Runs another command as part of this one: same transaction, same journal entry. */
  run: <Name extends SyncName>(name: Name, input: Input<Name>) => Output<Name>;
}

/** What a task works with. It waits first, then changes data through `core.call` or `core.write`. */
export interface TaskContext {
  core: Core;
  actor: Actor;
}

type Handler<Name extends CommandName> = Contract[Name]['kind'] extends 'task'
  ? (context: TaskContext, input: CheckedInput<Name>) => Promise<Output<Name>> | Output<Name>
  : (context: Context, input: CheckedInput<Name>) => Output<Name>;

export type Handlers<Part = Contract> = { [Name in keyof Part & CommandName]: Handler<Name> };

/** Declare a feature with `satisfies Feature`, so that app.ts can see which commands it handles. */
export interface Feature {
  handlers: Partial<Handlers>;
  jobs?: Job[];
  /** The commands that would hold up the windows, always or for some input. The app runs them in a worker. */
  longRunning?: { [Name in CommandName]?: true | ((store: Store, input: CheckedInput<Name>) => boolean) };
  /**
   * Runs at the end of every write that changed something, as part of it. All of these hooks run again until
   * none changes a record, so each sees what the others did, and must not do the same thing twice.
   */
  afterWrite?: (context: Context) => unknown;
  /** Runs once after that, to note the outcome. No hook reacts to what this one writes. */
  afterSettled?: (context: Context) => unknown;
  /** Drops what the feature still holds about records that Trash has just deleted for good. */
  afterPurge?: (context: Context) => unknown;
  /** Runs before a process lets go of the store. A failure is ignored, so a later run must be able to catch up. */
  beforeClose?: () => Promise<void>;
}

/** The commands for which a feature certainly has a handler. */
export type HandledBy<F> = F extends { handlers: infer H }
  ? { [Name in keyof H]-?: undefined extends H[Name] ? never : Name }[keyof H]
  : never;
