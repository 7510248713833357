import type { Priority } from '../../../src-shared/records';
import { dayOf, SOMEDAY } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import { dateReader } from '../common/dates';
import type { InputFile } from '../common/input-file';
import { itemsOf, Projects } from '../common/projects';
import { checkTaskCount, keptWarnings, keywordOf, Task } from '../common/task';
import { deferUntil, repeatSetter, setLead } from '../common/task-time';
import { readOutlineLine, type OutlineLine } from './taskpaper-line';
import { todoTxt } from './todo-txt';

const PRIORITIES = new Map<string, Priority>(
  Object.entries({
    1: 'P1',
    2: 'P2',
    3: 'P3',
    4: 'P4',
    5: 'P5',
    high: 'P1',
    medium: 'P2',
    low: 'P4',
  } as const),
);
/** TaskPaper makes these projects itself, for finished tasks and for saved searches. */
const OWN_PROJECT = /^(?:archive|searches)$/i;

function tagReader(lines: OutlineLine[], now: Moment): (task: Task, tags: OutlineLine['tags']) => void {
  const readDate = dateReader(
    lines.flatMap(({ tags }) => tags.map(([, value]) => value)),
    now.zone,
  );
  const setRepeat = repeatSetter();

  return (task, tags) => {
    let start: string | undefined;
    let rule: string | undefined;
    const valueOf = (wanted: string) => tags.find(([name]) => keywordOf(name) === wanted)?.[1];
    for (const [written, value] of tags) {
      const name = keywordOf(written);
      const date = () => task.date(name, value || undefined, readDate);
      if (name === 'done') task.done = dayOf(date() ?? now.today);
      else if (/^(?:cancell?ed|dropped)$/.test(name)) task.cancelled = true;
      else if (name === 'due' && value && !task.due) task.due = date();
      else if (/^(?:start|defer)$/.test(name) && value && !start) start = date();
      else if (name === 'planned' && value) task.planned = date()?.slice(0, 10);
      else if (name === 'today' && !value) task.planned = now.today;
      else if (name === 'someday' && !value) task.planned = SOMEDAY;
      else if (/^flag(?:ged)?$/.test(name) && !value) task.starred = true;
      else if (name === 'priority' && value)
        task.priority = PRIORITIES.get(keywordOf(value)) ?? task.refuse(name, value, 'is not 1 to 5');
      else if (name === 'repeat-rule') rule = value;
      else if (/^(?:tags|context)$/.test(name)) task.labels = task.labels.concat(value.split(','));
      else if (!value) task.labels.push(written);
      else if (name !== 'project' && name !== 'repeat-method') task.keep(written, value);
    }
    if (!task.isOpen) task.planned = undefined;
    const first = task.due ?? start ?? now.today;
    const fromCompletion = /completion/i.test(valueOf('repeat-method') ?? '');
    if (rule) setRepeat(task, { rule, start: first, ...(fromCompletion && { fromCompletion }) }, rule);
    if (start) setLead(task, start, first);
    if (start && !deferUntil(task, start, now)) task.keep('start', start);
  };
}

/** A line that later lines may be indented under. `path` holds the names of the projects that it is or is in. */
interface Level {
  indent: number;
  path: string[];
  task?: Task;
}

function read({ name, text }: InputFile, now: Moment): Bundle {
  const written = text.split('\n');
  checkTaskCount(name, written.filter((line) => /^\s*[-+*]\s/.test(line)).length);
  const lines = written.map(readOutlineLine);
  const warnings: string[] = [];
  const readTags = tagReader(lines, now);
  const projects = new Projects('taskpaper', warnings);
  const projectAt = ([top = '']: string[]) => (OWN_PROJECT.test(top) ? undefined : projects.named(top));
  const originOf = originMaker('taskpaper');
  const tasks: Task[] = [];
  const loose = new Task(name, warnings);
  const prose = new Map<Task, string[]>();
  const levels: Level[] = [];
  const note = (owner: Task, line: string) => prose.get(owner)?.push(line) ?? prose.set(owner, [line]);

  lines.forEach(({ type, indent, text, title, tags }, at) => {
    if (text === '') return;
    while ((levels.at(-1)?.indent ?? -1) >= indent) levels.pop();
    const { path = [], task: parent } = levels.at(-1) ?? {};
    if (type === 'note' || (type === 'project' && parent)) {
      note(parent ?? projectAt(path) ?? loose, text);
    } else if (type === 'project') {
      // A project inside the Inbox or the Archive is one of its own.
      const inner = projectAt(path) ? [...path, title] : [title];
      const project = projectAt(inner);
      levels.push({ indent, path: inner });
      if (project && inner.length > 1) projects.heading(project, inner.slice(1).join(' / '));
      if (project && inner.length === 1) readTags(project, tags);
      else if (tags.length > 0) (project ?? loose).keep('tags of a heading', text);
    } else {
      const task = new Task(`${name} line ${at + 1}`, warnings);
      // Archiving a task writes where it was into a tag.
      const home =
        tags.find(([tag, value]) => value && keywordOf(tag) === 'project')?.[1].split(' / ') ?? path;
      task.title = title;
      task.parent = parent;
      readTags(task, tags);
      projects.file(task, projectAt(home), home.slice(1).join(' / '));
      task.origin = originOf(task.project?.origin ?? '', parent?.title ?? '', title.toLowerCase());
      levels.push({ indent, path: home, task });
      tasks.push(task);
    }
  });
  for (const [owner, own] of prose) owner.notes.push(own.join('\n'));
  if (loose.notes.length + loose.kept.length > 0) {
    loose.title = `Notes from ${name}`;
    loose.origin = originOf('notes', ...loose.notes);
    loose.warn(`Text that is under no task or project is kept in the todo “${loose.title}”.`);
    tasks.push(loose);
  }
  warnings.push(...keptWarnings([...projects.all, ...tasks]));
  return { items: itemsOf(tasks, projects.all, now), warnings };
}

/** A text file is an outline if it has tasks, and either a project or tags that only TaskPaper writes. */
function detect(input: InputFile): boolean {
  if (/\.taskpaper$/i.test(input.name)) return true;
  const start = input.text.slice(0, 50_000);
  if (!/^[^.]*$|\.(?:txt|todo|tasks)$/i.test(input.name) || /[-*+] \[[ x]\]|^\s*\{/i.test(start))
    return false;
  const lines = start.split('\n').map(readOutlineLine);
  return (
    lines.some(({ type }) => type === 'task') &&
    lines.some(({ type, tags }) => type === 'project' || tags.some(([tag]) => /^(?:done|due)$/.test(tag))) &&
    !todoTxt.detect(input)
  );
}

export const taskPaper: Format = { name: 'TaskPaper', description: 'TaskPaper', detect, read };
