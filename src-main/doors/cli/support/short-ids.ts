// Lets every command take `3` or `api#12` for an id, as long as only one record can be meant.
import type { Command } from 'commander';
import { AppError, toErrorBody } from '../../../../src-shared/errors';
import {
  findGitHubRefs,
  isWholeRef,
  mayBeSame,
  refIn,
  refLabel,
  withLink,
} from '../../../../src-shared/text/github-ref';
import type { Connection } from './connection';

interface Candidate {
  id: string;
  title: string;
  trashed?: boolean;
}

const NUMBER = /^\d{1,9}$/;
const LABEL = /^[\w.-]+#\d+$/;

/** Where a number fits both a todo and a reminder, these commands take the todo. */
const FOR_TODOS = [
  'agent',
  'brief',
  'draft-pr',
  'next',
  'now',
  'plan',
  'refresh',
  'remove-worktree',
  'seen',
  'stage',
  'work',
];
/** These take the reminder. */
const FOR_REMINDERS = ['answer', 'dismiss'];
const FOR_PROPOSALS = ['approve', 'reject'];
/** Only these take a pull request to mean the workstream or issue around it. `done` would close too much. */
const CHANGING_NOTHING = ['brief', 'get', 'open', 'refresh'];
/** Their ids are those of a calendar, or of a record in a backup. */
const WITH_OTHER_IDS = ['calendar', 'take-from-backup'];

async function numberedItems(connection: Connection, command: string, number: string): Promise<Candidate[]> {
  const found = new Map<string, Candidate>();
  for (const prefix of FOR_REMINDERS.includes(command) ? ['REM', 'TODO'] : ['TODO', 'REM']) {
    try {
      const { item } = await connection.call('items.get', { id: `${prefix}-${number}` });
      found.set(item.id, { id: item.id, title: item.description, trashed: item.trashedAt !== null });
      if ([...FOR_TODOS, ...FOR_REMINDERS].includes(command)) break;
    } catch (error) {
      if (toErrorBody(error).code !== 'not-found') throw error;
    }
  }
  return [...found.values()];
}

async function followingTodos(connection: Connection, command: string, text: string): Promise<Candidate[]> {
  const found = await connection.call('github.findTodos', { text });
  if (CHANGING_NOTHING.includes(command)) return found;
  const own = found.filter(({ isPart }) => !isPart);
  if (own.length > 0 || found.length === 0) return own;
  throw new AppError(
    'needs-answer',
    `${text} is only a part of ${names(found)}. Give that id if you mean all of it.`,
  );
}

/** A proposal goes by its own number, its target's, or a pull request or issue that it names. */
async function pendingProposals(connection: Connection, text: string): Promise<Candidate[]> {
  const { rows } = await connection.call('proposals.list', {});
  const full = refIn(text);
  return rows
    .filter((row) => row.row === 'proposal')
    .filter(({ id, target, title, todo }) =>
      NUMBER.test(text)
        ? [id, target].some((each) => each?.endsWith(`-${text}`))
        : findGitHubRefs(todo?.ref ? `${todo.description} ${todo.link ?? ''}` : title).some(
            (ref, _at, all) =>
              full ? mayBeSame(withLink(ref, all), full) : refLabel(ref).toLowerCase() === text.toLowerCase(),
          ),
    );
}

const names = (candidates: Candidate[]) => candidates.map(({ id, title }) => `${id} “${title}”`).join('; ');

function noMatch(command: string, text: string): string {
  if (FOR_PROPOSALS.includes(command)) return `No proposal matches ${text}. List them with: tend proposals`;
  return NUMBER.test(text)
    ? `There is no TODO-${text} or REM-${text}. Find an item’s id with: tend search WORDS`
    : `No todo tracks ${text}.`;
}

/** The id that a text stands for in a command. Anything that is not a short form is returned as it is. */
async function fullId(connection: Connection, command: string, text: string): Promise<string> {
  const isNumber = NUMBER.test(text);
  if (command === 'list') return isNumber ? `ITEM-${text}` : text;
  if (!isNumber && !LABEL.test(text) && !isWholeRef(text)) return text;
  const all = FOR_PROPOSALS.includes(command)
    ? await pendingProposals(connection, text)
    : await (isNumber ? numberedItems : followingTodos)(connection, command, text);
  // What is in Trash gives way to what is not, except for the command that brings things back.
  const live = all.filter(({ trashed }) => !trashed);
  const [only, ...others] = command === 'restore' || live.length === 0 ? all : live;
  if (!only) throw new AppError('not-found', noMatch(command, text));
  if (others.length > 0) throw new AppError('needs-answer', `Which ${text}? ${names([only, ...others])}.`);
  return only.id;
}

/** For an option whose value is a todo, so that its number needs no prefix. */
export const fullTodoId = (connection: Connection, text: string) => fullId(connection, 'next', text);

/** Expands every argument that is named `id` before its command runs, so one doubtful id changes nothing. */
export function acceptShortIds(program: Command, connection: Connection): void {
  program.hook('preAction', async (_program, action) => {
    const command = (action.parent === program ? action : (action.parent ?? action)).name();
    if (WITH_OTHER_IDS.includes(command)) return;
    for (const [at, argument] of action.registeredArguments.entries()) {
      const given = action.processedArgs[at] as string | string[] | undefined;
      if (!given || !['id', 'before'].includes(argument.name())) continue;
      const ids: string[] = [];
      for (const text of [given].flat()) ids.push(await fullId(connection, command, text));
      action.processedArgs[at] = argument.variadic ? ids : ids[0];
    }
  });
}
