import { isAbsolute } from 'node:path';
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { isWebUrl, withScheme } from '../../../src-shared/text/links';
import { stepsOf } from '../../../src-shared/rules/runbook';
import { readTextFile } from '../../platform/text-file';
import { items, needEditable } from '../../kernel/records/items';
import { withSteps } from '../../kernel/records/workstream-list';
import { hostOf } from './links';
import type { Session } from './session';

async function textOf(session: Session, runbook: string): Promise<string> {
  if (runbook.includes('\n')) return runbook;
  if (isAbsolute(runbook)) return readTextFile(runbook);
  if (!isWebUrl(runbook)) return runbook;
  const host = hostOf(session.account.api());
  if (new URL(runbook).host !== host)
    throw new AppError(
      'bad-input',
      `Tend fetches runbooks only from ${host}. Paste this one’s text instead.`,
    );
  return (await session.client()).readFile(runbook);
}

/** A step that was already ticked stays ticked, and one that the runbook lacks stays at the end. */
export async function applyRunbook(session: Session, { id, runbook }: CheckedInput<'todos.useRunbook'>) {
  const { core } = session;
  const source = withScheme(runbook);
  const steps = stepsOf(await textOf(session, source));
  if (steps.length === 0)
    throw new AppError('bad-input', 'No steps were found. A runbook needs a list, or numbered headings.');
  const todo = withSteps(core.store, needEditable(items.get(core.store, id), id));
  // Steps may share a title, so each takes the first of that title that is left.
  const had = Map.groupBy(todo.checklist, ({ title }) => title);
  const checklist = [
    ...steps.map(({ title, done }) => ({ title, done: had.get(title)?.shift()?.done || done })),
    ...todo.checklist.filter((step) => had.get(step.title)?.includes(step)),
  ];
  const links = isWebUrl(source) ? [...new Set([...todo.links, source])] : todo.links;
  return core.call('items.update', { id, checklist, links }, 'user');
}
