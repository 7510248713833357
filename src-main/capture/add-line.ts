import type { CheckedInput, Output } from '../../src-shared/contract';
import { AppError } from '../../src-shared/errors';
import { awaitedRef } from '../../src-shared/todos/wait';
import type { Feature, TaskContext } from '../core/feature';
import { waitAtMost } from '../platform/pace';
import { liveLists } from '../records/lists';
import type { Source } from '../sources/source';
import { addToList, followRoute } from './list-route';

async function addCapture(
  sources: Source[],
  context: TaskContext,
  { text, wait, list, confirmed, planned: defaultPlan, ...options }: CheckedInput<'capture.add'>,
): Promise<Output<'capture.add'>> {
  const { core, actor } = context;
  const { readCapture } = await import('../../src-shared/capture');
  const capture = readCapture(text, { ...options, now: core.clock(), lists: liveLists(core.store) });
  if (capture.route && capture.problem) throw new AppError('bad-input', capture.problem);
  if (capture.route) return followRoute(context, capture.route, list, confirmed);
  if (list) return addToList(context, list, text);
  const { kind, title, due, repeat, priority, links, problem } = capture;
  if (problem) throw new AppError('bad-input', problem);
  const planned = capture.planned ?? defaultPlan;
  const source = sources.find(({ links }) => links?.recognise(capture));
  const unread = {
    ...(capture.unread.length > 0 && { unread: capture.unread }),
    ...(capture.unreadWait && { unreadWait: capture.unreadWait }),
  };
  if (source?.links)
    return { ...(await source.links.capture(context, { ...capture, planned }, wait)), ...unread };
  const { id } =
    kind === 'reminder'
      ? await core.call('reminders.add', { title, dueAt: due, repeat, priority }, actor)
      : await core.call(
          'todos.add',
          {
            description: title,
            due,
            planned,
            repeat,
            links,
            wait: capture.wait,
            ...(priority && { priority }),
          },
          actor,
        );
  // The event may have happened already. Without an answer from GitHub, the todo simply waits.
  if (wait && awaitedRef(capture.wait))
    await waitAtMost(core.call('sources.refresh', { ids: [id] }, actor).catch(() => {}));
  return { kind, id, title, ...unread };
}

export const captureFeature = (sources: Source[]) =>
  ({
    handlers: { 'capture.add': (context, input) => addCapture(sources, context, input) },
  }) satisfies Feature;
