import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import { viewItem } from '../../../src-shared/rules/views/item';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import type { Row } from '../../kernel/store/store';

export function findItem({ store, now }: Context, id: string): ItemView | undefined {
  const item = items.get(store, id);
  return item && viewItem(item, now.today);
}

export function needItem(context: Context, id: string): ItemView {
  const item = findItem(context, id);
  if (!item) throw new AppError('not-found', `There is no ${id}. Ids look like TODO-7 or REM-7.`);
  return item;
}

export const rowViewer =
  ({ store, now }: Context) =>
  (row: Row): ItemView =>
    viewItem(items.fromRow(store, row), now.today);
