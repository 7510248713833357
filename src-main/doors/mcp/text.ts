import type { BoardCase, BoardMessage, BoardReminder } from '../../../src-shared/records/board';
import type { ProposalView } from '../../../src-shared/records/proposals';

type Part = string | false | null | undefined;

export const facts = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');

const block = (...lines: Part[]) => lines.filter(Boolean).join('\n');

/** Every line of stored text is marked as a quotation, so that none can pass for a record of its own. */
const quoted = (name: string, text: string | undefined) =>
  text && `  ${name}:\n${text.replace(/^/gm, '    > ')}`;

const tick = (done: boolean, id: string, title: string) => `    [${done ? 'x' : ' '}] ${id} ${title}`;

const dates = (record: { createdAt: string; updatedAt: string; completedAt?: string }) =>
  `  ${facts(`Created: ${record.createdAt}`, `Updated: ${record.updatedAt}`, record.completedAt && `Completed: ${record.completedAt}`)}`;

const labelLine = (labels?: string[]) => labels && `  Labels: ${labels.join(', ')}`;

export function reminderLine({
  id,
  status,
  title,
  dueAt,
  repeat,
  domain,
  caseId,
  tasks,
}: BoardReminder): string {
  const ticked = tasks && `tasks ${tasks.filter(({ done }) => done).length}/${tasks.length}`;
  return facts(
    `${id} [${status}] ${title}`,
    dueAt && `due ${dueAt}`,
    repeat && `repeats ${repeat}`,
    domain,
    caseId && `caseId ${caseId}`,
    ticked,
  );
}

export const reminderText = (reminder: BoardReminder): string =>
  block(
    reminderLine(reminder),
    dates(reminder),
    labelLine(reminder.labels),
    quoted('Detail', reminder.detail),
    reminder.tasks && '  Tasks:',
    ...(reminder.tasks ?? []).map(({ done, id, title }) => tick(done, id, title)),
  );

export const caseLine = ({ id, status, title, priority, starred, dueAt, domain }: BoardCase): string =>
  facts(`${id} [${status}] ${title}`, priority, starred && 'starred', dueAt && `due ${dueAt}`, domain);

export const caseText = (found: BoardCase): string =>
  block(
    caseLine(found),
    `  ${facts(`Lane: ${found.status}`, found.status !== 'done' && found.statusText && `Status: ${found.statusText}`, found.todoId !== found.id && `Also known as ${found.todoId}`)}`,
    dates(found),
    labelLine(found.labels),
    quoted('Summary', found.summary),
    found.tasks.length > 0 && '  Tasks:',
    ...found.tasks.map(({ status, id, title }) => tick(status === 'done', id, title)),
  );

export const messageText = ({ id, source, from, receivedAt, subject, url, body }: BoardMessage): string =>
  block(facts(`${id} [${source}] ${subject}`, from && `from ${from}`, receivedAt, url), quoted('Body', body));

export const proposalLine = ({
  id,
  verb,
  target,
  title,
  reason,
  why,
  pinned,
  byModel,
}: ProposalView): string =>
  facts(
    `${id} [${verb}] ${target ? `${target} ` : ''}${title}`,
    reason,
    why,
    pinned && 'pinned',
    byModel && verb === 'add' && 'title by the model',
  );

export const skippedSection = (skipped: { title: string; why: string }[]): string[] =>
  section(
    'Skipped',
    skipped.map(({ title, why }) => facts(title, why)),
  );

export const section = (name: string, lines: string[]): string[] => [
  `${name}: ${lines.length || 'none'}`,
  ...lines,
];
