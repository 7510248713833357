import type { LogLine, PriorityNote } from '../../../src-shared/records/sweep';
import { logLineSchema, priorityNoteSchema } from '../../../src-shared/records/sweep-schema';
import { Table } from '../store/table';
import { COMPLETED } from './items';
import { LATEST_LINE_FIRST, LineTable } from './line-table';

export const priorityNotes = new Table<PriorityNote>(priorityNoteSchema);
export const log = new LineTable<LogLine>(logLineSchema);

/** The keys of each reminder's latest line, among those that meet the condition. */
export const latestLogLines = (where: string): string =>
  `SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY reminder_uid ORDER BY ${LATEST_LINE_FIRST}) AS place
     FROM log WHERE ${where}) WHERE place = 1`;

/**
 * The lines of the log, on the days that meet the condition, for the reminders that the sweep closed by itself
 * and that are still closed. Only a reminder's latest line counts, because a restore ends the close before it.
 */
export const closedBySweep = (days: string): string =>
  `NOT approved AND id IN (${latestLogLines(days)}) AND EXISTS (
     SELECT 1 FROM items WHERE items.uid = reminder_uid AND ${COMPLETED})`;
