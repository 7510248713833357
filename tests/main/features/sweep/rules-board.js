import { judgeBoard } from '../../../../src-main/features/sweep/rules';
import { blankItem } from '../../../../src-main/kernel/records/items';
import { addDays } from '../../../../src-shared/time/day';
import { momentAt } from '../../../../src-shared/time/moment';

/** A Wednesday. */
export const NOW = momentAt('2026-10-14T09:00:00Z', 'UTC');
export const day = (offset) => addDays(NOW.today, offset);
const ago = (days) => `${day(-days)}T08:00:00.000Z`;

const tracked = (age) => blankItem(ago(age));

/** Takes a reminder in the words of the board: `detail`, `dueAt`, `priority` and `status`. */
export const reminder = (
  description,
  { age = 30, detail = '', dueAt = null, priority = 'P3', status = 'open', ...fields } = {},
) => ({
  ...tracked(age),
  id: 'REM-1',
  kind: 'reminder',
  description,
  notes: detail,
  due: dueAt,
  ownPriority: priority,
  done: status === 'open' ? null : day(-age),
  dismissed: status === 'dismissed',
  ...fields,
});

export const todo = (description, fields = {}) => ({
  ...tracked(40),
  id: 'TODO-1',
  description,
  type: 'General',
  status: '',
  observed: null,
  ownPriority: 'P2',
  due: null,
  done: null,
  starred: false,
  alias: null,
  ...fields,
});

export const message = (body, age = 2) => ({
  id: 'M-1',
  reminderId: 'REM-1',
  todoId: null,
  outbound: false,
  subject: '',
  body,
  receivedAt: ago(age),
});

export const ticks = (...states) => states.map((done, at) => ({ title: `Step ${at}`, done }));

export const DELIVERED = reminder('Parcel from the tea shop in transit', {
  id: 'REM-900',
  status: 'done',
  age: 90,
});

export const boardOf = (open, fields = {}) => ({
  now: NOW,
  autoSync: true,
  open,
  history: [DELIVERED],
  todos: [],
  priorityNotes: [],
  messages: [],
  lessons: [],
  ...fields,
});

export const judgeAll = (board) =>
  Object.fromEntries([...judgeBoard(board)].filter(Boolean).map((verdict) => [verdict.id, verdict]));

export const judge = (item, fields) => judgeAll(boardOf([item], fields))[item.id];
