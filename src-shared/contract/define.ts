import type { ZodType } from 'zod';

/** `anyone` includes assistants, `user` excludes them, and `app` is for Tend's own work. */
export type Callers = 'anyone' | 'user' | 'app';

export interface Spec<Kind = 'read' | 'write' | 'task', Input extends ZodType = ZodType, Output = unknown> {
  /** A read or write is one synchronous transaction. A task may wait, and changes data through writes. */
  kind: Kind;
  callers: Callers;
  /** How a write appears in the history, or how Undo names a task that it cannot reverse. */
  action: string;
  /** Built on first use, so that a short command-line run pays for one schema only. */
  input: () => Input;
  /** Carries the type only. */
  output?: Output;
}

const command =
  <Kind, Output>(kind: Kind, action = '') =>
  <Input extends ZodType>(callers: Callers, input: () => Input): Spec<Kind, Input, Output> => ({
    kind,
    callers,
    action,
    input,
  });

export const read = <Output>() => command<'read', Output>('read');
export const write = <Output>(action: string) => command<'write', Output>('write', action);
export const task = <Output>() => command<'task', Output>('task');
/** A task that changes something outside the journal, such as a connection. Undo stops at it, and says so. */
export const irreversible = <Output>(action: string) => command<'task', Output>('task', action);
