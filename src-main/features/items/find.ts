import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import type { Row } from '../../kernel/store/store';

export function findItem(context: Context, id: string): ItemView | undefined {
  const item = items.get(context.store, id);
  return item && viewOf(context, item);
}

export function needItem(context: Context, id: string): ItemView {
  const item = findItem(context, id);
  if (!item) throw new AppError('not-found', `There is no ${id}. Ids look like TODO-7 or REM-7.`);
  return item;
}

export const rowViewer =
  (context: Context) =>
  (row: Row): ItemView =>
    viewOf(context, items.fromRow(context.store, row));
