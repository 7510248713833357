import pLimit from 'p-limit';
import {
  contract,
  isCommandName,
  type CommandName,
  type Input,
  type Output,
  type ReadName,
  type SyncName,
} from '../../../src-shared/contract';
import type { Spec } from '../../../src-shared/contract/define';
import { AppError } from '../../../src-shared/errors';
import type { Actor } from '../../../src-shared/records';
import { withOwnLocale } from '../../platform/callers-locale';
import { explainStoreFailure } from '../store/failures';
import { highestKey } from '../store/ids';
import type { Store } from '../store/store';
import { addStop } from '../store/undo-stops';
import type { Clock } from './clock';
import type { Context, Feature, Handlers, TaskContext } from './feature';
import { idsIn, checkInput } from './input';
import { Scheduler } from './scheduler';

export type CoreEvent =
  /** `tables` is empty when the change is unknown or lies outside the journal. */
  | { type: 'changed'; tables: string[] }
  | { type: 'progress'; task: string; done: number; total: number | null }
  | { type: 'job-failed'; job: string; error: unknown };

/** How a write appears in the journal. */
export interface WriteHeader {
  /** The ids that the command was given. */
  asked?: string[];
  command: CommandName;
  action: string;
  actor: Actor;
  /** Whether plain Undo stops at this change. By default only the user's own do. */
  stacked?: boolean;
  /** The name of the computer from which its changes have arrived. */
  computer?: string;
}

/**
 * Lets one writer at a time at the store, whichever thread it is on. The others wait here, where the
 * thread stays free, instead of on SQLite's lock, which would freeze the windows.
 */
export type WriteGate = <T>(work: () => T | Promise<T>) => Promise<T>;

export interface WorkerCall {
  name: CommandName;
  input: unknown;
  actor: Actor;
}

/** Runs a command on another thread, in a core that shares this one's gate and reports its events here. */
export type RunInWorker = (call: WorkerCall, core: Core) => Promise<unknown>;

export interface CoreOptions {
  home: string;
  env: NodeJS.ProcessEnv;
  clock: Clock;
  store: Store;
  gate?: WriteGate;
  /** Only a host with windows to keep responsive has this. */
  runInWorker?: RunInWorker;
  /** It runs one command for another core, which keeps the store open. */
  isWorker?: boolean;
}

const MOST_HOOK_ROUNDS = 20;

function checkCaller(name: string, actor: Actor): Spec {
  if (!isCommandName(name)) throw new AppError('not-found', `There is no command “${name}”.`);
  const spec: Spec = contract[name];
  if (actor === 'agent' && spec.callers !== 'anyone') {
    throw new AppError('forbidden', `An assistant may not run ${name}. Only the user can.`);
  }
  if (actor === 'user' && spec.callers === 'app')
    throw new AppError('forbidden', `Only Tend itself runs ${name}.`);
  return spec;
}

/** Checks and runs commands. Every door leads here. */
export class Core {
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
  readonly clock: Clock;
  readonly store: Store;
  readonly scheduler: Scheduler;
  readonly gate: WriteGate;
  readonly features: readonly Feature[];
  private readonly quitting = new AbortController();
  /** Ends waits for the network when Tend quits. */
  readonly closing = this.quitting.signal;
  private readonly handlers: Partial<Handlers> = {};
  private readonly listeners = new Set<(event: CoreEvent) => void>();
  private readonly tasks = new Set<Promise<unknown>>();
  private readonly runInWorker: RunInWorker | undefined;
  private readonly isWorker: boolean;

  constructor(options: CoreOptions, features: (core: Core) => readonly Feature[]) {
    this.home = options.home;
    this.env = options.env;
    this.clock = options.clock;
    this.store = options.store;
    this.gate = options.gate ?? pLimit(1);
    this.runInWorker = options.runInWorker;
    this.isWorker = options.isWorker ?? false;
    this.scheduler = new Scheduler(this);
    this.features = features(this);
    for (const feature of this.features) {
      Object.assign(this.handlers, feature.handlers);
      for (const job of feature.jobs ?? []) this.scheduler.add(job);
    }
  }

  /** Runs any command on behalf of an actor. */
  async call<Name extends CommandName>(name: Name, input: Input<Name>, actor: Actor): Promise<Output<Name>> {
    const { kind, action } = checkCaller(name, actor);
    const runNow = () => this.runNow(name as SyncName, input as Input<SyncName>, actor);
    if (kind === 'read') return runNow();
    const start = async () => {
      if (this.runInWorker && this.isLongRunning(name, input))
        return this.runInWorker({ name, input, actor }, this);
      return kind === 'write' ? this.gate(runNow) : this.invoke(name, { core: this, actor }, input);
    };
    const running =
      kind === 'task' && action && actor === 'user' ? this.irreversibly(action, start) : start();
    this.tasks.add(running);
    try {
      return (await running) as Output<Name>;
    } catch (error) {
      throw explainStoreFailure(error);
    } finally {
      this.tasks.delete(running);
    }
  }

  /** Runs a change of the user's that the journal does not hold. Once it has succeeded, Undo stops at it. */
  async irreversibly<T>(action: string, work: () => T | Promise<T>): Promise<T> {
    const after = highestKey(this.store, 'journal');
    const result = await work();
    await this.bookkeep((store) => addStop(store, { action, after }));
    return result;
  }

  private isLongRunning(name: CommandName, input: unknown): boolean {
    return this.features.some(({ longRunning }) => {
      const rule = longRunning?.[name];
      return rule === true || rule?.(this.store, checkInput(name, input) as never);
    });
  }

  /** Runs a read command at once. Reads never wait for a writer. */
  query<Name extends ReadName>(name: Name, input: Input<Name>, actor: Actor): Output<Name> {
    return this.runNow(name, input, actor);
  }

  /** The caller of a write must be holding the gate. */
  private runNow<Name extends SyncName>(name: Name, input: Input<Name>, actor: Actor): Output<Name> {
    const { kind, action } = checkCaller(name, actor);
    const work = (context: Context) => context.run(name, input);
    return kind === 'read'
      ? this.read(actor, work)
      : this.writeNow({ command: name, action, actor, asked: idsIn(input) }, work);
  }

  /** One consistent look at the store. */
  read<T>(actor: Actor, work: (context: Context) => T): T {
    try {
      return this.store.db.transaction(() => work(this.context(actor))).deferred();
    } catch (error) {
      throw explainStoreFailure(error);
    }
  }

  /** Waits for the gate, then runs `work` as one transaction and one journal entry. */
  write<T>(what: WriteHeader, work: (context: Context) => T): Promise<T> {
    return this.gate(() => this.writeNow(what, work));
  }

  /** Like `write`, for what Tend keeps for itself outside the journal. It cannot change a record. */
  bookkeep<T>(work: (store: Store) => T): Promise<T> {
    return this.gate(() => {
      try {
        return this.store.transaction(() => work(this.store));
      } catch (error) {
        throw explainStoreFailure(error);
      }
    });
  }

  /** The same for what a window shows. `tables` is as in the event that has the windows read again. */
  async bookkeepAndTell(work: (store: Store) => void, tables: string[] = []): Promise<void> {
    await this.bookkeep(work);
    this.emit({ type: 'changed', tables });
  }

  private writeNow<T>(what: WriteHeader, work: (context: Context) => T): T {
    const context = this.context(what.actor);
    const header = { ...what, at: context.now.instant, stacked: what.stacked ?? what.actor === 'user' };
    try {
      const { result, entry } = this.store.write(header, () => {
        const result = work(context);
        if (this.store.entry.id !== null) this.runHooks(context);
        return result;
      });
      if (entry.id !== null) this.emit({ type: 'changed', tables: [...entry.touched.keys()] });
      return result;
    } catch (error) {
      throw explainStoreFailure(error);
    }
  }

  private runHooks(context: Context): void {
    const { entry } = this.store;
    for (let round = 0, seen = 0; seen !== entry.revision; round++) {
      if (round === MOST_HOOK_ROUNDS) throw new Error(`The hooks after ${entry.command} never settle.`);
      seen = entry.revision;
      for (const feature of this.features) feature.afterWrite?.(context);
    }
    for (const feature of this.features) feature.afterSettled?.(context);
  }

  private context(actor: Actor): Context {
    const context: Context = {
      store: this.store,
      now: this.clock(),
      actor,
      run: (name, input) => this.invoke(name, context, input) as never,
    };
    return context;
  }

  private invoke(name: CommandName, context: Context | TaskContext, input: unknown): unknown {
    const handler = this.handlers[name] as (context: Context | TaskContext, input: unknown) => unknown;
    return handler(context, checkInput(name, input, context.actor));
  }

  /** Returns the function that stops listening. */
  onEvent(listener: (event: CoreEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(event: CoreEvent): void {
    for (const listener of this.listeners) withOwnLocale(() => listener(event));
  }

  /** Tells running work that Tend is about to quit. */
  beginClosing(): void {
    this.quitting.abort();
  }

  /** Lets running work finish first. `last` runs after that, while the store is still open. */
  async close(last?: () => Promise<void>): Promise<void> {
    this.beginClosing();
    await this.scheduler.stop();
    await Promise.allSettled(this.tasks);
    try {
      await last?.();
      if (!this.isWorker)
        await Promise.allSettled(this.features.flatMap((each) => each.beforeClose?.() ?? []));
    } finally {
      await this.gate(() => this.store.db.close());
    }
  }
}
