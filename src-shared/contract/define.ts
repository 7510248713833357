import type { ZodType } from 'zod';

/** `anyone` includes assistants, `user` excludes them, and `app` is for Tend's own work. */
export type Callers = 'anyone' | 'user' | 'app';

export interface Spec<Kind = 'read' | 'write' | 'task', Input extends ZodType = ZodType, Output = unknown> {
  /** A read or write is one synchronous transaction. A task may wait, and changes data through writes. */
  kind: Kind;
  callers: Callers;
  /** How a write appears in the history. */
  action: string;
  /** Built on first use, so that a short command-line run pays for one schema only. */
  input: () => Input;
  /** Carries the type only. */
  output?: Output;
}

export const read =
  <Output>() =>
  <Input extends ZodType>(callers: Callers, input: () => Input): Spec<'read', Input, Output> => ({
    kind: 'read',
    callers,
    action: '',
    input,
  });

export const write =
  <Output>(action: string) =>
  <Input extends ZodType>(callers: Callers, input: () => Input): Spec<'write', Input, Output> => ({
    kind: 'write',
    callers,
    action,
    input,
  });

export const task =
  <Output>() =>
  <Input extends ZodType>(callers: Callers, input: () => Input): Spec<'task', Input, Output> => ({
    kind: 'task',
    callers,
    action: '',
    input,
  });
