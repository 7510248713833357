// Saves lines that have been read. However many there are, they make one write and so one step of Undo.
import type { Capture } from '../../../src-shared/language/capture';
import { todoFieldsOf } from '../../../src-shared/language/capture/todo-fields';
import type { Captured } from '../../../src-shared/contract/capture';
import { awaitedRef } from '../../../src-shared/rules/wait';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { waitAtMost } from '../../platform/pace';
import { items } from '../../kernel/records/items';
import type { Source } from '../../connections/sources/source';
import { capturedListItem } from './list-route';

/** A line whose route, if it has one, adds to a single list. */
export type Line = Capture & { notes?: string };

function saveItem({ run }: Context, line: Line): Captured {
  const { kind, title } = line;
  const { id } = run('items.add', { ...todoFieldsOf(line), kind });
  return { kind, id, title };
}

function saveLine(context: Context, line: Line, links: Source['links']): Captured {
  const { run } = context;
  const { route, labels = [], notes, unread, unreadWait } = line;
  if (route?.intent === 'add') {
    const input = { list: route.lists[0] ?? '', texts: [route.text], typedLine: route.typedLine };
    return run('lists.add', input).map(capturedListItem)[0] as Captured;
  }
  const saved = links ? links.add(context, line) : saveItem(context, line);
  // A link that is tracked already adds no todo, so its labels and notes go on the one that tracks it.
  if (saved.existing) for (const label of labels) run('labels.add', { ids: [saved.id], label });
  if (notes?.trim()) run('items.appendNote', { id: saved.id, text: notes });
  return { ...saved, ...(unread.length > 0 && { unread }), ...(unreadWait && { unreadWait }) };
}

/** With `wait`, the services get a moment afterwards to fill in what was added. */
export async function saveLines(
  sources: Source[],
  task: TaskContext,
  lines: Line[],
  wait: boolean,
): Promise<Captured[]> {
  const { core, actor } = task;
  const saved = await core.write({ command: 'capture.add', action: 'Added', actor }, (context) =>
    lines.map((line) => {
      const links = line.route ? undefined : sources.find((source) => source.links?.recognise(line))?.links;
      return { line, links, added: saveLine(context, line, links) };
    }),
  );
  const all: Captured[] = [];
  for (const { line, links, added } of saved) {
    const { id } = added;
    const filled = links && !added.existing && (await links.fill(task, id, wait));
    // The event may have happened already. Without an answer from GitHub, the todo simply waits.
    if (!links && wait && awaitedRef(line.wait))
      await waitAtMost(core.call('sources.refresh', { ids: [id] }, actor).catch(() => {}));
    all.push(
      filled ? { ...added, ...filled, title: items.get(core.store, id)?.description ?? added.title } : added,
    );
  }
  return all;
}
