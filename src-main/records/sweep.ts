import { defaultsOf } from '../../src-shared/records/schema';
import type { LogLine, PriorityNote } from '../../src-shared/records/sweep';
import { logLineSchema, priorityNoteSchema } from '../../src-shared/records/sweep-schema';
import type { Instant } from '../../src-shared/time/day';
import { Table } from '../store/table';

export const priorityNotes = new Table<PriorityNote>(priorityNoteSchema);
export const log = new Table<LogLine>(logLineSchema);

export const blankPriorityNote = (at: Instant): Omit<PriorityNote, 'id' | 'uid' | 'text'> => ({
  ...defaultsOf(priorityNoteSchema),
  createdAt: at,
  updatedAt: at,
});
