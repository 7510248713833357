import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Context } from '../../kernel/core/feature';
import { rowViewer } from '../items/find';
import { inArea } from '../../kernel/records/areas';
import { readPage } from '../../kernel/store/pages';
import { NEWEST_FIRST } from '../../kernel/records/items';

/** A repeat leaves a line in the Logbook when it moves on. */
const FINISHED_TODAY = `id IN (SELECT id FROM items WHERE done = :today AND NOT dismissed AND trashed_at IS NULL
  UNION SELECT id FROM items WHERE uid IN (SELECT item_uid FROM logbook WHERE day = :today) AND trashed_at IS NULL)`;

export function listFinished(
  context: Context,
  { area, limit }: CheckedInput<'today.finished'>,
): Output<'today.finished'> {
  const where = [`${FINISHED_TODAY} AND ${inArea(area)}`];
  const sections = [{ name: '', table: 'items', where, order: ['updated_at DESC', ...NEWEST_FIRST] }];
  const params = { today: context.now.today };
  const { total, rows } = readPage(context.store, sections, params, { offset: 0, limit }, rowViewer(context));
  return { total, rows };
}
