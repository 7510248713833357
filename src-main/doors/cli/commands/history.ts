import type { HistoryEntry } from '../../../../src-shared/rules/views';
import type { CommandGroup } from '../support/command-group';
import { recordOf } from '../support/records';

const DIRECTIONS = [
  ['undo', 'undone', 'Undid', 'reverse your latest change'],
  ['redo', 'redone', 'Redid', 'make the change that you undid again'],
] as const;

function entryText({ action, named: count, subjects: [first] }: HistoryEntry): string {
  if (!first) return action;
  return `${action} ${first.id} ${first.title}${count > 1 ? ` and ${count - 1} more` : ''}`;
}

export const historyCommands: CommandGroup = (program, { connection, output }) => {
  for (const [name, field, verb, description] of DIRECTIONS) {
    program
      .command(name)
      .description(description)
      .action(async () => {
        const entry = await connection.call(`history.${name}`, {});
        const { action, count, subjects } = entry;
        const [first] = subjects;
        // An undone add leaves no record to read.
        const record =
          first &&
          (await connection.call('items.get', { id: first.id }).then(
            ({ item }) => recordOf(item),
            () => ({ id: first.id, title: first.title }),
          ));
        const change = { action, count, ids: subjects.map(({ id }) => id) };
        output.print({ ...record, [field]: change }, () => [`${verb}: ${entryText(entry)}`]);
      });
  }
};
