import { commandOf, offer } from '../../features/proposals/offer';
import type { Context } from '../../kernel/core/feature';
import { items, OPEN } from '../../kernel/records/items';
import { changedItems } from '../sources/changed-items';
import { keyOf, keysOf } from './keys';
import { coveredBy, mainRefOf } from './links';

const FOLDING_COMMANDS = ['items.update', 'todos.addPulls', 'github.refresh'];

/** A pull request that has come under a workstream or an issue, by hand or by a link on GitHub, needs no todo of its own. */
export function proposeFolding(context: Context): void {
  const { store } = context;
  if (!FOLDING_COMMANDS.includes(store.entry.command)) return;
  for (const parent of changedItems(store)) {
    if (parent.done || (parent.type !== 'Workstream' && parent.type !== 'Issue')) continue;
    const members = new Set(keysOf(store, coveredBy(parent)));
    if (members.size === 0) continue;
    for (const todo of items.where(store, `type = 'PR' AND ${OPEN}`)) {
      const ref = mainRefOf(todo);
      if (!ref || !members.has(keyOf(store, ref))) continue;
      offer(context, {
        source: 'github',
        key: `fold:${todo.uid}`,
        target: todo.id,
        witness: parent.id,
        title: todo.description,
        why: `${parent.id} now follows this pull request`,
        verb: 'remove',
        command: commandOf('items.remove', { ids: [todo.id] }),
      });
    }
  }
}
