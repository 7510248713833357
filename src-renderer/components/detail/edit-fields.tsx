// The dialogs for the fields that only an item's details offer.
import { TODO_TYPES } from '../../../src-shared/records';
import { withBlocked, withoutBlocked } from '../../../src-shared/rules/blocked';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { act } from '../../ui/act';
import { askForm, FormField } from '../../ui/controls/form';
import { choose } from '../../ui/controls/picker';
import { goToItem } from '../../ui/place';
import { ITEM_ACTIONS } from '../items/actions';
import { askDate } from '../items/date-picker';
import { askSearch } from '../items/search-picker';

export async function chooseRepeat(item: ItemView) {
  const { id, repeat, due } = item;
  const picked = await askDate({ purpose: 'repeat', clearable: repeat !== null, from: due, series: item });
  if (!picked) return;
  if (!picked.repeat) await ITEM_ACTIONS.endSeries.run([item]);
  else await act('items.update', { id, repeat: picked.repeat, due: picked.due });
}

export async function chooseType({ id }: ItemView) {
  const type = await choose(
    'Type',
    TODO_TYPES.map((value) => ({ label: value, value })),
  );
  if (type) await act('items.update', { id, type });
}

export const editStatus = ({ id, status, blocked }: ItemView) =>
  askForm({
    title: 'Status',
    verb: 'Save',
    fields: (
      <FormField name="words" label="Where it stands" defaultValue={withoutBlocked(status)} autoFocus />
    ),
    submit: ({ words = '' }) => call('items.update', { id, status: blocked ? withBlocked(words) : words }),
  });

/** Links the item to a todo or, when it has one, shows or unlinks that. */
export async function chooseTodo({ id }: ItemView, todo: ItemView | undefined) {
  if (todo) {
    const run = await choose<() => unknown>('Linked todo', [
      { label: 'Show that todo', value: () => goToItem(todo) },
      { label: 'Unlink the todo', value: () => act('items.update', { id, todoId: null }) },
    ]);
    return run?.();
  }
  const hit = await askSearch({ title: 'Link to a todo', only: 'todo' });
  return hit && act('items.update', { id, todoId: hit.id });
}
