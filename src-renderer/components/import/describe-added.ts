import type { ImportReport } from '../../../src-shared/contract/files';
import { plural } from '../../../src-shared/text';

const NOUNS: Record<keyof ImportReport['counts'], string> = {
  workstreams: 'workstream',
  todos: 'todo',
  reminders: 'reminder',
  priorityNotes: 'priority note',
  messages: 'message',
  lists: 'list',
  listItems: 'list item',
};

/** Such as “3 todos, 1 list and 4 list items”. */
export function describeAdded({ added, counts }: ImportReport): string {
  const parts = Object.entries(NOUNS).map(([key, noun]) => ({
    noun,
    count: counts[key as keyof typeof NOUNS],
  }));
  parts.push({ noun: 'other record', count: parts.reduce((rest, { count }) => rest - count, added) });
  return new Intl.ListFormat('en-GB').format(
    parts.filter(({ count }) => count > 0).map(({ count, noun }) => plural(count, noun)),
  );
}

/** Such as “3 todos”, or “8 items” when they are of several kinds. */
export const describeBriefly = (report: ImportReport): string =>
  report.added > 0 && Object.values(report.counts).includes(report.added)
    ? describeAdded(report)
    : plural(report.added, 'item');
