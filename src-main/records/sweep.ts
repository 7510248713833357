import type { LogLine, PriorityNote } from '../../src-shared/records/sweep';
import { Table } from '../store/table';

export const priorityNotes = new Table<PriorityNote>({
  name: 'priority_notes',
  prefix: 'PRI',
  title: 'text',
  fields: { text: 'plain', position: 'plain', origin: 'plain', createdAt: 'plain', updatedAt: 'plain' },
});

export const log = new Table<LogLine>({
  name: 'log',
  prefix: 'LOG',
  fields: {
    day: 'plain',
    domain: 'plain',
    reminderId: 'plain',
    todoId: 'plain',
    verb: 'plain',
    approved: 'flag',
    title: 'plain',
    why: 'plain',
  },
});
