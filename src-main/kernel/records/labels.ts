import type { LabelCount } from '../../../src-shared/contract/organise';
import type { Store } from '../store/store';
import { OPEN_REMINDER } from './reminders';

/** The first half lets SQLite use its index of labelled items. It needs the parameter `label`. */
export const HAS_LABEL = `labels != '[]' AND :label IN (SELECT value FROM json_each(labels))`;

export const listLabels = (store: Store): LabelCount[] =>
  store.all<LabelCount>(
    `SELECT value AS name, sum(open) AS open FROM (
       SELECT labels, done IS NULL AS open FROM todos WHERE labels != '[]' AND trashed_at IS NULL
       UNION ALL SELECT labels, 1 FROM reminders WHERE labels != '[]' AND ${OPEN_REMINDER}
     ), json_each(labels) GROUP BY value ORDER BY value COLLATE NOCASE`,
  );
