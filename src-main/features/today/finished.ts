import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Context } from '../../kernel/core/feature';
import { rowViewer } from '../items/find';
import { inArea } from '../../kernel/records/areas';
import { dayStart } from '../../kernel/records/day-start';
import { readPage } from '../../kernel/store/pages';

/** A repeat leaves a line in the Logbook when it moves on. */
const loggedToday = (prefix: string) =>
  `id IN (SELECT CAST(substr(item_id, ${prefix.length + 2}) AS INTEGER) FROM logbook
    WHERE day = :today AND item_id LIKE '${prefix}-%')`;

export function listFinished(
  { store, now }: Context,
  { area, limit }: CheckedInput<'today.finished'>,
): Output<'today.finished'> {
  const finished = {
    todos: `id IN (SELECT id FROM todos WHERE done = :today AND trashed_at IS NULL) OR ${loggedToday('TODO')}`,
    reminders: `completed_at >= :dayStart OR ${loggedToday('REM')}`,
  };
  const from = Object.entries(finished).map(([table, where]) => ({
    table,
    where: `(${where}) AND trashed_at IS NULL AND ${inArea(table, area)}`,
  }));
  const params = { today: now.today, dayStart: dayStart(store, now.today, now.zone) };
  const sections = [{ name: '', from, order: ['updated_at DESC', 'id DESC'] }];
  const { total, rows } = readPage(store, sections, params, { offset: 0, limit }, rowViewer(now.today));
  return { total, rows };
}
