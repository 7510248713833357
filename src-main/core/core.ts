import {
  contract,
  isCommandName,
  type CommandName,
  type Input,
  type Output,
  type SyncName,
} from '../../src-shared/contract';
import type { Spec } from '../../src-shared/contract/define';
import { AppError } from '../../src-shared/errors';
import type { Actor } from '../../src-shared/records';
import { patiently } from '../platform/pace';
import { explainStoreFailure } from '../store/failures';
import type { Store } from '../store/store';
import type { Clock } from './clock';
import type { Context, Feature, Handlers, TaskContext } from './feature';
import { checkInput } from './input';
import { Scheduler } from './scheduler';

export type CoreEvent =
  /** `tables` is empty when the change is unknown or lies outside the journal. */
  | { type: 'changed'; tables: string[] }
  | { type: 'progress'; task: string; done: number; total: number | null }
  | { type: 'job-failed'; job: string; error: unknown };

export interface RunOptions {
  /** Whether plain Undo stops at this change. By default only the user's own do. */
  stacked?: boolean;
}

export interface Surroundings {
  home: string;
  env: NodeJS.ProcessEnv;
  clock: Clock;
  store: Store;
  /** Runs a command in a core of its own on another thread. Only a host with windows to keep moving has this. */
  aside?: Aside;
}

export type Aside = (
  call: { name: CommandName; input: unknown; actor: Actor },
  emit: (event: CoreEvent) => void,
) => Promise<unknown>;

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
  readonly features: Feature[];
  private readonly quitting = new AbortController();
  /** Ends waits for the network when Tend quits. */
  readonly closing = this.quitting.signal;
  private readonly handlers: Partial<Handlers> = {};
  private readonly listeners = new Set<(event: CoreEvent) => void>();
  private readonly tasks = new Set<Promise<unknown>>();

  private readonly aside: Aside | undefined;
  private writingAside: Promise<unknown> | undefined;

  constructor({ home, env, clock, store, aside }: Surroundings, features: (core: Core) => Feature[]) {
    this.aside = aside;
    this.home = home;
    this.env = env;
    this.clock = clock;
    this.store = store;
    this.scheduler = new Scheduler(
      store,
      clock,
      (event) => this.emit(event),
      () => this.writable(),
    );
    this.features = features(this);
    for (const feature of this.features) {
      Object.assign(this.handlers, feature.handlers);
      for (const job of feature.jobs ?? []) this.scheduler.add(job);
    }
  }

  /** Runs any command on behalf of an actor. */
  async call<Name extends CommandName>(name: Name, input: Input<Name>, actor: Actor): Promise<Output<Name>> {
    const { kind } = checkCaller(name, actor);
    if (kind !== 'read' && this.writingAside) await this.writable();
    const away = this.aside && this.runAside(this.aside, { name, input, actor });
    if (!away && kind !== 'task') return this.run(name as SyncName, input as Input<SyncName>, actor);
    const running = away ?? Promise.resolve(this.invoke(name, { core: this, actor }, input));
    this.tasks.add(running);
    try {
      return (await running) as Output<Name>;
    } catch (error) {
      throw explainStoreFailure(error);
    } finally {
      this.tasks.delete(running);
    }
  }

  /** Undefined for a command that is light enough to run here. */
  private runAside(aside: Aside, call: Parameters<Aside>[0]): Promise<unknown> | undefined {
    const weigh = this.features.find(({ heavy }) => heavy?.[call.name])?.heavy?.[call.name];
    const weight = weigh?.(this.store, checkInput(call.name, call.input) as never);
    if (!weight) return undefined;
    const start = () => aside(call, (event) => this.emit(event));
    if (weight === 'reads') return start();
    // Tasks under way write without asking first, so they get a moment to finish.
    return patiently(Promise.allSettled(this.tasks)).then(async () => {
      while (this.writingAside) await this.writingAside;
      const running = start();
      this.writingAside = running.catch(() => null).then(() => (this.writingAside = undefined));
      return running;
    });
  }

  /** Waits out another thread's write. Waiting for SQLite's lock instead would freeze this thread. */
  writable(): Promise<void> | undefined {
    return this.writingAside?.then(() => this.writable());
  }

  /** Runs a read or a write at once. */
  run<Name extends SyncName>(
    name: Name,
    input: Input<Name>,
    actor: Actor,
    options?: RunOptions,
  ): Output<Name> {
    const { kind } = checkCaller(name, actor);
    const work = (context: Context) => context.run(name, input);
    return kind === 'read'
      ? this.read(actor, work)
      : this.write({ command: name, action: contract[name].action, actor, ...options }, work);
  }

  /** One consistent look at the store. */
  read<T>(actor: Actor, work: (context: Context) => T): T {
    try {
      return this.store.db.transaction(() => work(this.context(actor))).deferred();
    } catch (error) {
      throw explainStoreFailure(error);
    }
  }

  /** One transaction and one journal entry. A task ends with this, once it has nothing more to wait for. */
  write<T>(
    what: { command: CommandName; action: string; actor: Actor } & RunOptions,
    work: (context: Context) => T,
  ): T {
    const context = this.context(what.actor);
    const header = { ...what, at: context.now.instant, stacked: what.stacked ?? what.actor === 'user' };
    try {
      const { result, entry } = this.store.write(header, () => {
        const result = work(context);
        if (this.store.entry.id !== null) for (const feature of this.features) feature.afterWrite?.(context);
        return result;
      });
      if (entry.id !== null) this.emit({ type: 'changed', tables: [...entry.touched.keys()] });
      return result;
    } catch (error) {
      throw explainStoreFailure(error);
    }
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
    return handler(context, checkInput(name, input));
  }

  /** Returns the function that stops listening. */
  onEvent(listener: (event: CoreEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(event: CoreEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  /** Lets running work finish first. */
  async close(): Promise<void> {
    this.quitting.abort();
    await this.scheduler.stop();
    await Promise.allSettled(this.tasks);
    this.store.db.close();
  }
}
