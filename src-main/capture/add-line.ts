import type { CheckedInput, Output } from '../../src-shared/contract';
import { AppError } from '../../src-shared/errors';
import { awaitedRef } from '../../src-shared/todos/wait';
import type { Feature, TaskContext } from '../core/feature';
import { waitAtMost } from '../platform/pace';
import { listLabels } from '../records/labels';
import { liveLists } from '../records/lists';
import type { Source } from '../sources/source';
import { doLine } from './do-line';
import { addToList, followRoute } from './list-route';

async function addCapture(
  sources: Source[],
  context: TaskContext,
  { text, wait, list, confirmed, planned: defaultPlan, ...options }: CheckedInput<'capture.add'>,
): Promise<Output<'capture.add'>> {
  const { core, actor } = context;
  const { readLabelledCapture } = await import('../../src-shared/capture/labels');
  const known = [...listLabels(core.store).map(({ name }) => name), ...options.labels];
  const capture = readLabelledCapture(text, {
    ...options,
    labels: known,
    now: core.clock(),
    lists: liveLists(core.store),
  });
  if (capture.route && capture.problem) throw new AppError('bad-input', capture.problem);
  if (capture.route) return followRoute(context, capture.route, list, confirmed);
  if (list) return addToList(context, list, text);
  const { kind, title, due, repeat, priority, links, problem } = capture;
  if (problem) throw new AppError('bad-input', problem);
  const planned = capture.planned ?? defaultPlan;
  const labelled = capture.labels && { labels: capture.labels };
  const source = sources.find(({ links }) => links?.recognise(capture));
  const unread = {
    ...(capture.unread.length > 0 && { unread: capture.unread }),
    ...(capture.unreadWait && { unreadWait: capture.unreadWait }),
  };
  if (source?.links) {
    const captured = await source.links.capture(context, { ...capture, planned }, wait);
    // A link that is tracked already adds no todo, so its labels go on the one that tracks it.
    if (captured.existing)
      for (const label of capture.labels ?? [])
        await core.call('labels.add', { ids: [captured.id], label }, actor);
    return { ...captured, ...unread };
  }
  const { id } =
    kind === 'reminder'
      ? await core.call('reminders.add', { title, dueAt: due, repeat, priority, ...labelled }, actor)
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
            ...labelled,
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
    handlers: {
      'capture.add': (context, input) => addCapture(sources, context, input),
      'capture.do': doLine,
    },
  }) satisfies Feature;
