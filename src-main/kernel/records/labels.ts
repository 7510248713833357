import type { LabelCount } from '../../../src-shared/contract/organise';
import type { Store } from '../store/store';
import { IS_TODO } from './items';

/** The first half lets SQLite use its index of labelled items. It needs the parameter `label`. */
export const HAS_LABEL = `labels != '[]' AND :label IN (SELECT value FROM json_each(labels))`;

export const listLabels = (store: Store): LabelCount[] =>
  store.all<LabelCount>(
    `SELECT value AS name, sum(done IS NULL) AS open FROM items, json_each(labels)
     WHERE labels != '[]' AND trashed_at IS NULL AND (done IS NULL OR ${IS_TODO}) GROUP BY value ORDER BY value COLLATE NOCASE`,
  );
