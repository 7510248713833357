import pLimit from 'p-limit';
import type { Input } from '../../../src-shared/contract';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { act, showError } from '../../ui/act';

type Fields = Omit<Input<'items.update'>, 'id'>;

const queue = pLimit(1);

/**
 * Saves an edit that builds on the item's present value. Edits take turns and each rereads the item,
 * because one click can both end the typing in a field and start the next edit.
 */
export function editItem({ id }: ItemView, edit: (fresh: ItemView) => Fields) {
  return queue(async () => {
    const { item } = await call('items.get', { id });
    return act('items.update', { id, ...edit(item) });
  }).catch(showError);
}
