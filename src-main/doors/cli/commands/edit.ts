import { AppError } from '../../../../src-shared/errors';
import {
  DOMAINS,
  PRIORITIES,
  TODO_TYPES,
  type Domain,
  type ItemKind,
  type Priority,
  type TodoType,
} from '../../../../src-shared/records';
import type { ItemView } from '../../../../src-shared/views';
import { oneOf, when } from '../support/arguments';
import type { Cli, CommandGroup } from '../support/command-group';
import { changedRecordOf, itemLines } from '../support/records';

interface Edits {
  title?: string;
  due?: string;
  priority?: Priority;
  notes?: string;
  labels?: string;
  domain?: Domain | 'none';
  type?: TodoType;
  status?: string;
  star?: boolean;
  todo?: string;
}

const FOREIGN_OPTIONS: Record<ItemKind, (keyof Edits)[]> = {
  todo: ['todo'],
  reminder: ['type', 'status', 'star'],
};

const isNone = (text: string) => /^(?:none)?$/i.test(text.trim());

async function edit(cli: Cli, { id, kind }: ItemView, edits: Edits): Promise<ItemView> {
  const foreign = FOREIGN_OPTIONS[kind].find((option) => option in edits);
  if (foreign) throw new AppError('bad-input', `${id} is a ${kind}, which has no --${foreign}.`);
  const { title, notes, priority, domain, type, status, star, todo } = edits;
  const timing = edits.due === undefined ? undefined : isNone(edits.due) ? null : await when(cli, edits.due);
  const due = timing && timing.due;
  const repeat = timing?.repeat ?? undefined;
  const common = {
    id,
    priority,
    domain: domain === 'none' ? null : domain,
    labels: edits.labels?.split(',').filter((label) => label.trim() !== ''),
  };
  if (kind === 'reminder') {
    const todoId = todo !== undefined && isNone(todo) ? null : todo;
    return cli.connection.call('reminders.update', {
      ...common,
      title,
      detail: notes,
      dueAt: due,
      repeat,
      todoId,
    });
  }
  if (repeat) throw new AppError('bad-input', `${id} is a todo. Only a reminder can repeat.`);
  return cli.connection.call('todos.update', {
    ...common,
    description: title,
    notes,
    due,
    type,
    status,
    starred: star,
  });
}

export const editCommands: CommandGroup = (program, cli) => {
  program
    .command('edit <id>')
    .description('change the fields of a todo or reminder')
    .option('--title <text>', 'the description or title, taken as it is')
    .option('--due <when>', 'a date in plain words, a repeat for a reminder, or none')
    .option('--priority <level>', 'P0 to P5', oneOf(PRIORITIES))
    .option('--notes <text>', 'replace the notes or detail')
    .option('--labels <list>', 'replace the labels; separate them with commas')
    .option('--domain <domain>', 'work, life or none', oneOf([...DOMAINS, 'none']))
    .option('--type <type>', `of a todo: ${TODO_TYPES.join(', ')}`, oneOf(TODO_TYPES))
    .option('--status <text>', 'of a todo; start it with [BLOCKED] when someone else must act')
    .option('--star', 'star a todo')
    .option('--no-star', 'take the star off')
    .option('--todo <id>', 'link a reminder to this todo, or none')
    .action(async (id: string, edits: Edits) => {
      if (Object.keys(edits).length === 0) {
        throw new AppError('bad-input', 'Say what to change. `tend edit --help` lists the fields.');
      }
      const { item } = await cli.connection.call('items.get', { id });
      const edited = await edit(cli, item, edits);
      const record = changedRecordOf(edited, item);
      cli.output.print(record, () => [`Edited ${itemLines([edited]).join()}`].concat(record.notice ?? []));
    });
};
