import { shorten } from '../../src-shared/text';
import type { ChangeRow } from '../store/journal';
import type { Row, Value } from '../store/store';

/** Columns whose values fit in a line. */
const SHOWN: Record<string, string> = {
  description: 'Title',
  title: 'Title',
  text: 'Text',
  type: 'Type',
  status: 'Status',
  own_priority: 'Priority',
  priority: 'Priority',
  due: 'Due',
  due_at: 'Due',
  done: 'Done',
  snoozed_until: 'Snoozed until',
  domain: 'Area',
  todo_id: 'Todo',
};

const NAMED: Record<string, string> = {
  notes: 'Notes',
  detail: 'Detail',
  checklist: 'Checklist',
  labels: 'Labels',
  links: 'Links',
  repeat: 'Repeat',
  work: 'Plan',
  triggers: 'Triggers',
};

const words = (value: Value | undefined) =>
  shorten(String(value ?? '').replace(/^(\d{4}-\d\d-\d\d)T/, '$1 '), 60) || 'none';

/** What an update did to one record, in words. */
export function editsOf(change: ChangeRow): string[] {
  if (change.old === null || change.new === null) return [];
  const old = JSON.parse(change.old) as Row;
  return Object.entries(JSON.parse(change.new) as Row).flatMap(([column, value]) => {
    if (column === 'starred') return value ? 'Starred' : 'Star removed';
    if (column in NAMED) return `${NAMED[column]} changed`;
    return column in SHOWN ? `${SHOWN[column]}: ${words(old[column])} → ${words(value)}` : [];
  });
}
