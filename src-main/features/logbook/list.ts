import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Page } from '../../../src-shared/rules/views';
import { viewLine, type LogbookRow } from '../../../src-shared/rules/views/logbook';
import { fullDue } from '../../../src-shared/time/date-words';
import type { Context } from '../../kernel/core/feature';
import { LATEST_LINE_FIRST } from '../../kernel/records/line-table';
import { logbook, OF_REMOVED_ITEM } from '../../kernel/records/logbook';
import { readSettings } from '../../kernel/records/settings';
import { containsWords, wordParams } from '../../kernel/store/search';

const SEARCHED = `(ifnull((SELECT public_id FROM items WHERE uid = item_uid
  UNION ALL SELECT id FROM purged WHERE uid = item_uid), '') || ' ' || title || ' ' || ifnull(workstream, '') || ' ' || ifnull(link, ''))`;

export function listLines({ store }: Context, query: CheckedInput<'logbook.list'>): Page<LogbookRow> {
  const { since = '', until = '~', text, offset, limit = -1 } = query;
  if (since > until)
    throw new AppError(
      'bad-input',
      `The range ends on ${fullDue(until)}, before it starts on ${fullDue(since)}.`,
    );
  if (!readSettings(store).logbook) return { total: 0, sections: [], rows: [] };
  const where = `day BETWEEN :since AND :until AND NOT ${OF_REMOVED_ITEM} AND ${text ? containsWords(SEARCHED) : 'true'}`;
  const params = { since, until, offset, limit, ...wordParams(text ?? '') };
  const sections = store.all<{ name: string; count: number }>(
    `SELECT day AS name, count(*) AS count FROM logbook WHERE ${where} GROUP BY day ORDER BY day DESC`,
    params,
  );
  const lines = logbook.where(
    store,
    `${where} ORDER BY day DESC, ${LATEST_LINE_FIRST} LIMIT :limit OFFSET :offset`,
    params,
  );
  return { total: sections.reduce((sum, { count }) => sum + count, 0), sections, rows: lines.map(viewLine) };
}
