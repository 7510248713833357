import { AppError, messageOf } from '../../../src-shared/errors';
import type { Priority } from '../../../src-shared/records';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { fullDue } from '../../../src-shared/time/date-words';
import { dateReader } from '../common/dates';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import { findHeader, numberOf, readRows, type Row } from '../common/csv-table';
import { UnknownFormat, type InputFile } from '../common/input-file';
import { isObject } from '../common/json';
import { itemsOf, Projects } from '../common/projects';
import { keywordOf, Task } from '../common/task';
import { whenReader } from './todoist-date';

type Cells = Row['cells'];

const COLUMNS = ['TYPE', 'CONTENT'];
const PRIORITIES: Priority[] = ['P1', 'P2', 'P3'];
const LABEL = /^@\S*?[\p{L}\p{N}_\p{Extended_Pictographic}]/u;
/**
 * The columns that stay out of the notes: those that Tend has a field for, then Todoist's display options.
 */
const READ = new Set([
  ...['TYPE', 'CONTENT', 'DESCRIPTION', 'PRIORITY', 'INDENT', 'TIMEZONE', 'DURATION', 'DURATION_UNIT'],
  ...['DATE', 'DUE_DATE', 'DATE_LANG', 'DEADLINE', 'DEADLINE_LANG', 'IS_COLLAPSED'],
]);

/**
 * Returns the project's name, without the id that a backup adds or the number that a browser adds to a second
 * download.
 */
const projectOf = (name: string) =>
  name
    .replace(/\.(?:csv|tsv|txt)$/i, '')
    .replace(/ ?\(\d+\)$/, '')
    .replace(/ ?\[\w+\]$/, '');

const dateOf = (cells: Cells) => cells.get('DATE') ?? cells.get('DUE_DATE');

function setDates(task: Task, cells: Cells, readWhen: ReturnType<typeof whenReader>): void {
  const columns = [
    ['date', dateOf(cells), cells.get('DATE_LANG')],
    ['deadline', cells.get('DEADLINE'), cells.get('DEADLINE_LANG')],
  ] as const;
  for (const [name, text, language] of columns) {
    if (!text) continue;
    const when = readWhen(oneLine(text), language ?? '', cells.get('TIMEZONE') ?? '');
    if ('problem' in when) task.refuse(name, text, when.problem);
    else if (task.due) task.keep(name, when.guess ? text : when.due);
    else {
      task.due = when.due;
      task.repeat = when.repeat;
      if (when.guess) task.refuse(name, text, `${when.guess}, so it was read as ${fullDue(when.due)}`);
    }
  }
}

function fill(task: Task, cells: Cells): void {
  const words = oneLine(cells.get('CONTENT') ?? '').split(' ');
  if (words[0] === '*' && words.length > 1) {
    words.shift();
    task.keep('heading', 'could not be completed in Todoist');
  }
  // A label inside the sentence is one of its words, so only those at the end are cut.
  task.title = words.slice(0, words.findLastIndex((word) => !LABEL.test(word)) + 1 || undefined).join(' ');
  for (const word of words) if (LABEL.test(word)) task.labels.push(word.slice(1));
  task.notes.push(cells.get('DESCRIPTION') ?? '');
  task.notes = task.notes.filter(Boolean);
  const priority = cells.get('PRIORITY') ?? '4';
  const rank = numberOf(keywordOf(priority).replace(/^p/, ''));
  if (rank !== 4) {
    task.priority = PRIORITIES[rank - 1] ?? task.refuse('priority', priority, 'is not 1 to 4');
  }
  task.keep('duration', `${cells.get('DURATION') ?? ''} ${cells.get('DURATION_UNIT') ?? ''}`.trim());
  for (const [column, value] of cells) {
    if (!READ.has(column)) task.keep(column.toLowerCase().replaceAll('_', ' '), value);
  }
}

/** An attachment becomes a link. It always ends its comment. */
function commentOf(content: string): string {
  const at = content.indexOf('[[file');
  if (at < 0 || !content.endsWith(']]')) return content;
  try {
    const file: unknown = JSON.parse(content.slice(at + '[[file'.length, -2));
    if (!isObject(file) || typeof file.file_url !== 'string') return content;
    return `${content.slice(0, at)}[${typeof file.file_name === 'string' ? file.file_name : 'file'}](${file.file_url})`;
  } catch {
    return content;
  }
}

function tasksOf(name: string, rows: Row[], projects: Projects, now: Moment, warnings: string[]): Task[] {
  const project = projects.named(projectOf(name));
  const dates = rows.flatMap(({ cells }) => [dateOf(cells) ?? '', cells.get('DEADLINE') ?? '']);
  const [readWhen, readDate] = [whenReader(dates, now), dateReader(dates, now.zone)];
  const tasks: Task[] = [];
  let above: { indent: number; task: Task }[] = [];
  let section: { title: string; heading?: string; unused?: Task } | undefined;
  const endSection = () =>
    section?.unused?.warn(
      `The section “${shorten(section.title, 60)}” was left out, because it has no tasks.`,
    );

  for (const { line, cells } of rows) {
    const task = new Task(`${name} line ${line}`, warnings);
    const type = keywordOf(cells.get('TYPE') ?? (cells.has('CONTENT') ? 'task' : ''));
    const content = cells.get('CONTENT') ?? '';
    const previous = above.at(-1)?.task;
    if (type === 'section') {
      endSection();
      const description = cells.get('DESCRIPTION');
      section = { title: [content, description].filter(Boolean).join(': ') };
      if (project && content) {
        section.heading = projects.heading(project, content).title;
        project.keep(content, description);
      } else section.unused = task;
      above = [];
    } else if (type === 'note' && previous) {
      const reading = readDate(dateOf(cells) ?? '');
      const when = 'due' in reading ? reading.due.slice(0, 10) : dateOf(cells);
      const byline = [when, cells.get('AUTHOR')].filter(Boolean).join(', ');
      previous.notes.push(`${byline && `${byline}: `}${commentOf(content)}`);
    } else if (type === 'task') {
      fill(task, cells);
      setDates(task, cells, readWhen);
      let indent = numberOf(cells.get('INDENT') ?? '1');
      if (!Number.isInteger(indent))
        indent = task.refuse('indent', cells.get('INDENT'), 'is not a number') ?? 1;
      while ((above.at(-1)?.indent ?? -Infinity) >= indent) above.pop();
      task.parent = above.at(-1)?.task;
      projects.file(task, project, section?.heading ?? section?.title);
      delete section?.unused;
      above.push({ indent, task });
      tasks.push(task);
    } else if (type === 'note' || type === 'project_note') {
      task.title = `Comment on ${section?.title ?? projectOf(name)}`;
      projects.file(task, project, section?.heading ?? section?.title);
      task.notes.push(commentOf(content));
      task.warn('This comment follows no task, so it became a todo of its own.');
      tasks.push(task);
    } else if (type !== 'meta') {
      const row = shorten([...cells.values()].join(', '), 200);
      task.warn(`Not imported, because its TYPE is not task, section or note: ${row}`);
    }
  }
  endSection();
  return tasks;
}

async function read(input: InputFile, now: Moment): Promise<Bundle> {
  const warnings: string[] = [];
  const originOf = originMaker('todoist');
  const projects = new Projects('todoist', warnings);
  const files: Task[][] = [];
  for (const { name, read } of input.tables ?? [{ name: input.name, read: () => input.text }]) {
    try {
      const tasks = tasksOf(name, await readRows(name, await read(), COLUMNS), projects, now, warnings);
      const project = projectOf(name).toLowerCase();
      for (const task of tasks)
        task.origin = originOf(project, task.parent?.title ?? '', task.title.toLowerCase());
      files.push(tasks);
    } catch (error) {
      if (!input.tables || !(error instanceof AppError)) throw error;
      warnings.push(`${messageOf(error)} It was not imported.`);
    }
  }
  if (files.length === 0) {
    throw new UnknownFormat(`${input.name} holds no Todoist project. ${warnings[0] ?? ''}`);
  }
  return { items: itemsOf(files.flat(), projects.all, now), warnings };
}

export const todoist: Format = {
  name: 'Todoist',
  description: 'Todoist (CSV or backup ZIP)',
  detect: ({ text, tables }) => tables !== undefined || findHeader(text, COLUMNS) !== undefined,
  read,
};
