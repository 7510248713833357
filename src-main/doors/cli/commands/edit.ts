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
import { awaitedRef } from '../../../../src-shared/rules/wait';
import type { ItemView } from '../../../../src-shared/rules/views';
import { condition, oneOf, when } from '../support/arguments';
import type { Cli, CommandGroup } from '../support/command-group';
import { changedRecordOf, itemLines } from '../support/records';
import { fullTodoId } from '../support/short-ids';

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
  wait?: string;
}

const FOREIGN_OPTIONS: Record<ItemKind, (keyof Edits)[]> = {
  todo: ['todo'],
  reminder: ['type', 'status', 'star', 'wait'],
};

const isNone = (text: string) => /^(?:none)?$/i.test(text.trim());

async function edit(cli: Cli, item: ItemView, edits: Edits): Promise<ItemView> {
  const { id, kind } = item;
  const foreign = FOREIGN_OPTIONS[kind].find((option) => option in edits);
  if (foreign) throw new AppError('bad-input', `${id} is a ${kind}, which has no --${foreign}.`);
  const { title, notes, priority, domain, type, status, star, todo } = edits;
  const timing =
    edits.due === undefined
      ? undefined
      : isNone(edits.due)
        ? null
        : await when(cli, edits.due, item.due, item);
  const due = timing && timing.due;
  const repeat = timing?.repeat ?? undefined;
  const common = {
    id,
    ...(timing !== undefined && { dueThrough: null, ...timing?.details }),
    priority,
    domain: domain === 'none' ? null : domain,
    labels: edits.labels?.split(',').filter((label) => label.trim() !== ''),
  };
  if (kind === 'reminder') {
    const todoId =
      todo === undefined ? undefined : isNone(todo) ? null : await fullTodoId(cli.connection, todo);
    return cli.connection.call('items.update', {
      ...common,
      title,
      detail: notes,
      dueAt: due,
      repeat,
      todoId,
    });
  }
  const wait =
    edits.wait === undefined ? undefined : isNone(edits.wait) ? null : await condition(cli, edits.wait);
  const edited = await cli.connection.call('items.update', {
    ...common,
    description: title,
    notes,
    due,
    type,
    status,
    starred: star,
    repeat,
    wait,
  });
  if (!wait) return edited;
  // The event may have happened already. Without an answer from GitHub, the todo simply waits.
  if (awaitedRef(wait)) await cli.connection.call('sources.refresh', { ids: [id] }).catch(() => {});
  return (await cli.connection.call('items.get', { id })).item;
}

export const editCommands: CommandGroup = (program, cli) => {
  program
    .command('edit <id>')
    .description('change the fields of a todo or reminder')
    .option('--title <text>', 'the description or title, taken as it is')
    .option('--due <when>', 'a date in plain words, a repeat, or none')
    .option('--priority <level>', 'P0 to P5', oneOf(PRIORITIES))
    .option('--notes <text>', 'replace the notes or detail')
    .option('--labels <list>', 'replace the labels; separate them with commas')
    .option('--domain <domain>', 'work, life or none', oneOf([...DOMAINS, 'none']))
    .option('--type <type>', `of a todo: ${TODO_TYPES.join(', ')}`, oneOf(TODO_TYPES))
    .option('--status <text>', 'of a todo; start it with [BLOCKED] when someone else must act')
    .option(
      '--wait <condition>',
      'park a todo until an event, such as “acme/sdk#55 merges” or TODO-7, or none',
    )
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
