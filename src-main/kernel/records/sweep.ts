import type { LogLine, PriorityNote } from '../../../src-shared/records/sweep';
import { logLineSchema, priorityNoteSchema } from '../../../src-shared/records/sweep-schema';
import { Table } from '../store/table';
import { COMPLETED } from './items';

export const priorityNotes = new Table<PriorityNote>(priorityNoteSchema);
export const log = new Table<LogLine>(logLineSchema);

/**
 * The lines of the log, on the days that meet the condition, for the reminders that the sweep closed by itself
 * and that are still closed. Only a reminder's latest line counts, because a restore ends the close before it.
 */
export const closedBySweep = (days: string): string =>
  `NOT approved AND id IN (SELECT max(id) FROM log WHERE ${days} GROUP BY reminder_uid) AND EXISTS (
     SELECT 1 FROM items WHERE items.uid = reminder_uid AND ${COMPLETED})`;
