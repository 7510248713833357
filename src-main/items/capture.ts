import type { CheckedInput, Output } from '../../src-shared/contract';
import { AppError } from '../../src-shared/errors';
import type { TaskContext } from '../core/feature';

export async function addCapture(
  { core, actor }: TaskContext,
  { text, ...options }: CheckedInput<'capture.add'>,
): Promise<Output<'capture.add'>> {
  const { readCapture } = await import('../../src-shared/capture');
  const { kind, type, title, due, repeat, priority, links, problem } = readCapture(text, {
    ...options,
    now: core.clock(),
  });
  if (problem) throw new AppError('bad-input', problem);
  const { id } =
    kind === 'reminder'
      ? core.run('reminders.add', { title, dueAt: due, repeat, priority }, actor)
      : core.run('todos.add', { description: title, type, due, links, ...(priority && { priority }) }, actor);
  return { kind, id, title };
}
