import { AppError } from '../../../../src-shared/errors';
import {
  DOMAINS,
  ITEM_KINDS,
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
  kind?: ItemKind;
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

/** Reads an option that “none” clears. It is undefined when the option was not given. */
async function unlessNone<T>(text: string | undefined, read: (text: string) => Promise<T>) {
  if (text === undefined) return undefined;
  return /^(?:none)?$/i.test(text.trim()) ? null : read(text);
}

/** Commas part the labels, except inside one that the item has already, such as “Smith, J”. */
function labelsIn(text: string, { labels: own }: ItemView): string[] {
  const parts = text.split(',');
  const labels: string[] = [];
  while (parts.length > 0) {
    const last = parts.findLastIndex((_, at) =>
      own.includes(
        parts
          .slice(0, at + 1)
          .join(',')
          .trim(),
      ),
    );
    labels.push(parts.splice(0, Math.max(last, 0) + 1).join(','));
  }
  return labels.filter((label) => label.trim() !== '');
}

async function edit(cli: Cli, item: ItemView, edits: Edits): Promise<ItemView> {
  const { kind, title, notes, priority, domain, type, status, star } = edits;
  const timing = await unlessNone(edits.due, (text) => when(cli, text, item.due, item));
  const wait = await unlessNone(edits.wait, (text) => condition(cli, text));
  const edited = await cli.connection.call('items.update', {
    id: item.id,
    kind,
    description: title,
    notes,
    due: timing && timing.due,
    ...(timing !== undefined && { dueThrough: null, ...timing?.details }),
    repeat: timing?.repeat ?? undefined,
    priority,
    domain: domain === 'none' ? null : domain,
    labels: edits.labels === undefined ? undefined : labelsIn(edits.labels, item),
    type,
    status,
    starred: star,
    todoId: await unlessNone(edits.todo, (text) => fullTodoId(cli.connection, text)),
    wait,
  });
  if (!wait) return edited;
  const { id } = edited;
  // The event may have happened already. Without an answer from GitHub, the item simply waits.
  if (awaitedRef(wait)) await cli.connection.call('sources.refresh', { ids: [id] }).catch(() => {});
  return (await cli.connection.call('items.get', { id })).item;
}

export const editCommands: CommandGroup = (program, cli) => {
  program
    .command('edit <id>')
    .description('change the fields of a todo or reminder')
    .option(
      '--kind <kind>',
      'todo or reminder; it gets a new id, and the old one still works',
      oneOf(ITEM_KINDS),
    )
    .option('--title <text>', 'the description or title, taken as it is')
    .option('--due <when>', 'a date in plain words, a repeat, or none')
    .option('--priority <level>', 'P0 to P5', oneOf(PRIORITIES))
    .option('--notes <text>', 'replace the notes or detail')
    .option('--labels <list>', 'replace the labels; separate them with commas')
    .option('--domain <domain>', 'work, life or none', oneOf([...DOMAINS, 'none']))
    .option('--type <type>', TODO_TYPES.join(', '), oneOf(TODO_TYPES))
    .option('--status <text>', 'free text; start it with [BLOCKED] when someone else must act')
    .option('--wait <condition>', 'park it until an event, such as “acme/sdk#55 merges” or TODO-7, or none')
    .option('--star', 'star it')
    .option('--no-star', 'take the star off')
    .option('--todo <id>', 'link it to this todo, or none')
    .action(async (id: string, edits: Edits) => {
      if (Object.keys(edits).length === 0) {
        throw new AppError('bad-input', 'Say what to change. `tend edit --help` lists the fields.');
      }
      const { item } = await cli.connection.call('items.get', { id });
      const edited = await edit(cli, item, edits);
      const record = changedRecordOf(edited, item);
      const said = edited.id === item.id ? 'Edited' : `${item.id} is now the ${edited.kind}`;
      cli.output.print(record, () => [`${said} ${itemLines([edited]).join()}`].concat(record.notice ?? []));
    });
};
