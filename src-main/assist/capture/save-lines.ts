// Saves lines that have been read. However many there are, they make one write and so one step of Undo.
import type { Capture } from '../../../src-shared/language/capture';
import { todoFieldsOf } from '../../../src-shared/language/capture/todo-fields';
import type { Captured } from '../../../src-shared/contract/capture';
import { awaitedRef } from '../../../src-shared/rules/wait';
import { isWholeRef, refIn } from '../../../src-shared/text/github-ref';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { waitAtMost } from '../../platform/pace';
import { items } from '../../kernel/records/items';
import { editableWorkstream } from '../../kernel/records/workstream-list';
import type { Source } from '../../connections/sources/source';
import { capturedListItem } from './list-route';

/** A line whose route, if it has one, adds to a single list. */
export type Line = Capture & { notes?: string };

function saveItem({ run }: Context, line: Line): Captured {
  const { kind, title } = line;
  const { id } = run('items.add', { ...todoFieldsOf(line), kind });
  return { kind, id, title };
}

/** Moves an entry from the end of its workstream to where the page asks for it. */
function placeEntry({ run }: Context, id: string, { workstream, before }: Line): void {
  if (workstream && before) run('workstreams.move', { workstream, id, side: 'before', other: before });
}

/** Puts an item where its line says. One that was tracked already is filed too, because no other was added. */
function file(context: Context, { id, existing }: Captured, line: Line): void {
  const { store, run } = context;
  const { labels = [], workstream, domain, planned, starred, notes } = line;
  const ids = [id];
  if (workstream) run('workstreams.group', { ids, under: { id: workstream } });
  placeEntry(context, id, line);
  if (notes?.trim()) run('items.appendNote', { id, text: notes });
  if (!existing) return;
  for (const label of labels) run('labels.add', { ids, label });
  if (!items.need(store, id).done) run('items.update', { id, domain, planned, starred });
}

/** A pull request's link by itself joins the workstream's pull requests, and is no todo of its own. */
function addPull(context: Context, workstreamId: string, line: Line): Captured {
  const { store, run } = context;
  const { id } = editableWorkstream(store, workstreamId);
  const { added, tracked } = run('todos.addPulls', { id, text: line.title });
  if (added.length > 0) placeEntry(context, line.title, line);
  return {
    kind: 'pull',
    id,
    title: [...added, ...tracked].join(),
    ...(added.length === 0 && { existing: true }),
  };
}

const isPullAlone = ({ title, due, planned, priority, wait, labels, notes }: Line) =>
  isWholeRef(title) &&
  refIn(title)?.kind !== 'issue' &&
  !(due ?? planned ?? priority ?? wait ?? labels) &&
  !notes?.trim();

function saveLine(context: Context, line: Line, links: Source['links']): Captured {
  const { run } = context;
  const { route, workstream, unread, unreadWait } = line;
  if (route?.intent === 'add') {
    const input = { list: route.lists[0] ?? '', texts: [route.text], typedLine: route.typedLine };
    return run('lists.add', input).map(capturedListItem)[0] as Captured;
  }
  if (workstream && line.isHeading) {
    const { title } = run('workstreams.addHeading', { workstream, title: line.title, before: line.before });
    return { kind: 'heading', id: workstream, title };
  }
  if (workstream && isPullAlone(line)) return addPull(context, workstream, line);
  const saved = links ? links.add(context, line) : saveItem(context, line);
  const { revision } = context.store.entry;
  file(context, saved, line);
  const isChanged = saved.existing && revision !== context.store.entry.revision;
  return {
    ...saved,
    ...(isChanged && { changed: true }),
    ...(unread.length > 0 && { unread }),
    ...(unreadWait && { unreadWait }),
  };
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
      const links =
        line.route || line.isHeading
          ? undefined
          : sources.find((source) => source.links?.recognise(line))?.links;
      return { line, links, added: saveLine(context, line, links) };
    }),
  );
  const all: Captured[] = [];
  for (const { line, links, added } of saved) {
    const { id } = added;
    const isPull = added.kind === 'pull';
    const filled = links && !added.existing && !isPull && (await links.fill(task, id, wait));
    // The event may have happened already. Without an answer from GitHub, the todo simply waits.
    if (isPull || (!links && wait && awaitedRef(line.wait))) {
      const refresh = core.call('sources.refresh', { ids: [id] }, actor).catch(() => {});
      if (wait) await waitAtMost(refresh);
    }
    all.push(
      filled ? { ...added, ...filled, title: items.get(core.store, id)?.description ?? added.title } : added,
    );
  }
  return all;
}
