import { CircleCheck, List as ListIcon } from 'lucide-react';
import { shownListTitle } from '../../../src-shared/records/list-names';
import type { ListItemView } from '../../../src-shared/records/lists';
import { plural } from '../../../src-shared/text';
import { call } from '../../api/bridge';
import { act, quote } from '../../ui/act';
import { confirm } from '../../ui/controls/dialogs';
import { choose } from '../../ui/controls/picker';
import { tickNow } from '../../ui/list/ticking';

const idsOf = (items: ListItemView[]) => items.map(({ id }) => id);
const named = (items: ListItemView[]) =>
  items.length === 1 && items[0] ? quote(items[0].text) : plural(items.length, 'item');

export const toggleItems = (items: ListItemView[]) =>
  items.every(({ done }) => done)
    ? act('lists.uncheck', { ids: idsOf(items) }, `Unchecked ${named(items)}`)
    : tickNow(items, (open) => act('lists.check', { ids: idsOf(open) }, `Checked ${named(open)}`));

export async function moveItems(items: ListItemView[]): Promise<void> {
  const [first, second] = items;
  const others = (await call('lists.all', {})).filter(({ id }) => id !== first?.listId);
  const to = await choose<{ name: string | null; title: string }>('Move to', [
    ...others.map((list) => ({ label: list.title, icon: ListIcon, value: list })),
    ...(second ? [] : [{ label: 'Todos', icon: CircleCheck, value: { name: null, title: 'Todos' } }]),
  ]);
  if (!to || !first) return;
  const said = `Moved ${named(items)} to ${shownListTitle(to.title)}`;
  await (to.name
    ? act('lists.move', { ids: idsOf(items), list: to.name }, said)
    : act('lists.toTodo', { id: first.id }, said));
}

/** Resolves to whether they were removed. */
export async function removeFromLists(ids: string[], name: string): Promise<boolean> {
  const body = 'You can restore from Trash for 30 days.';
  if (!(await confirm({ title: `Remove ${name}?`, body, verb: 'Remove', danger: true }))) return false;
  return (await act('lists.remove', { ids }, `Moved ${name} to Trash`)) !== undefined;
}

export const removeItems = (items: ListItemView[]) => removeFromLists(idsOf(items), named(items));
