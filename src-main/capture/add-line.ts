import type { CheckedInput, Output } from '../../src-shared/contract';
import { AppError } from '../../src-shared/errors';
import { messageAt } from '../../src-shared/slack';
import type { TaskContext } from '../core/feature';
import { liveLists } from '../records/lists';
import { captureLink } from '../sources/github/capture';
import { addToList, followRoute } from './list-route';

export async function addCapture(
  context: TaskContext,
  { text, wait, list, confirmed, ...options }: CheckedInput<'capture.add'>,
): Promise<Output<'capture.add'>> {
  const { core, actor } = context;
  const { readCapture } = await import('../../src-shared/capture');
  const capture = readCapture(text, { ...options, now: core.clock(), lists: liveLists(core.store) });
  if (capture.route && capture.problem) throw new AppError('bad-input', capture.problem);
  if (capture.route) return followRoute(context, capture.route, list, confirmed);
  if (list) return addToList(context, list, text);
  const { kind, type, title, due, repeat, priority, links, problem } = capture;
  if (problem) throw new AppError('bad-input', problem);
  if (kind === 'todo' && type !== 'General') return captureLink(context, capture, wait);
  const [message] = kind === 'todo' ? links.flatMap((link) => messageAt(link) ?? []) : [];
  if (message)
    return (await import('../sources/slack/pasted')).captureMessage(context, capture, message, wait);
  const { id } =
    kind === 'reminder'
      ? core.run('reminders.add', { title, dueAt: due, repeat, priority }, actor)
      : core.run('todos.add', { description: title, due, links, ...(priority && { priority }) }, actor);
  return { kind, id, title };
}
