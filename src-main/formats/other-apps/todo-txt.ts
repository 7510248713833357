import { stripVTControlCharacters } from 'node:util';
import { messageOf } from '../../../src-shared/errors';
import type { Priority } from '../../../src-shared/records';
import { addDays, dayOf, dueOf, timeOf, weekdayOf, type Due } from '../../../src-shared/time/day';
import { instantOf, type Moment } from '../../../src-shared/time/moment';
import type { Repeat } from '../../../src-shared/time/repeat';
import { dateReader } from '../common/dates';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import type { InputFile } from '../common/input-file';
import { itemsOf, Projects } from '../common/projects';
import { Task } from '../common/task';
import { remembered, repeatSetter, ruleEvery, setLead, WEEKDAYS_RULE } from '../common/task-time';
import { readTodoLine, type TodoLine } from './todo-txt-line';

const PRIORITIES: Record<string, Priority> = { A: 'P1', B: 'P2', C: 'P3' };
const REPEAT = /^(\+?)(\d{0,3})([dwmyb])$/;

/** Working days after a weekend day are counted as they are after the Friday before it. */
function everyWorkingDays(count: number, start: Due): Repeat {
  if (count < 2) return { rule: count === 1 ? WEEKDAYS_RULE : '', start };
  const pastFriday = [2, 0, 0, 0, 0, 0, 1][weekdayOf(dayOf(start))] ?? 0;
  return {
    rule: WEEKDAYS_RULE,
    start: dueOf(addDays(dayOf(start), -pastFriday), timeOf(start)),
    step: count,
  };
}

function taskFiller(lines: TodoLine[], now: Moment): (task: Task, line: TodoLine) => void {
  const readDate = dateReader(
    lines.flatMap(({ values }) => [values.get('due') ?? '', values.get('t') ?? '']),
    now.zone,
  );
  const setRepeat = repeatSetter();
  const noonOf = remembered((day: string) => instantOf(day, now.zone));

  return (task, { title, labels, priority, values, done, doneOn, createdOn }) => {
    const dateOf = (name: string, text: string | undefined) => task.date(name, text, readDate);
    task.title = title;
    task.labels = labels;
    if (priority) task.priority = PRIORITIES[priority] ?? 'P4';
    if (priority && priority > 'D') task.keep('priority', `(${priority})`);
    const created = dateOf('creation date', createdOn);
    task.createdAt = created && noonOf(created);
    if (done) task.done = dayOf(dateOf('completion date', doneOn) ?? now.today);
    task.due = dateOf('due', values.get('due'));
    task.snoozedUntil = dateOf('t', values.get('t'));
    if (values.has('h')) task.keep('hidden', 'yes');

    const written = values.get('rec');
    if (written === undefined) return;
    const [, strict, digits, unit = ''] = REPEAT.exec(written.toLowerCase()) ?? [];
    const count = Number(digits || 1);
    const start = task.due ?? task.snoozedUntil ?? now.today;
    const schedule = unit === 'b' ? everyWorkingDays(count, start) : { rule: ruleEvery(count, unit), start };
    setRepeat(task, { ...schedule, ...(!strict && { fromCompletion: true }) }, written);
    if (task.snoozedUntil) setLead(task, task.snoozedUntil, start);
    if (task.repeat && !done && !task.due)
      task.warn(`It repeats but has no due date, so it starts on ${start}.`);
    if (task.repeat && !done) task.due = start;
  };
}

/** todo.txt and done.txt are one list, whichever of them was chosen. */
async function filesOf(input: InputFile, warnings: string[]): Promise<{ name: string; text: string }[]> {
  const name = input.name.toLowerCase();
  if (name !== 'todo.txt' && name !== 'done.txt') return [input];
  const other = (await input.siblings()).get(name === 'todo.txt' ? 'done.txt' : 'todo.txt');
  if (!other) return [input];
  try {
    const file = { name: other.name, text: await other.read() };
    return name === 'todo.txt' ? [input, file] : [file, input];
  } catch (error) {
    warnings.push(`${other.name} was not imported. ${messageOf(error)}`);
    return [input];
  }
}

async function read(input: InputFile, now: Moment): Promise<Bundle> {
  const warnings: string[] = [];
  const rows = (await filesOf(input, warnings)).flatMap(({ name, text }) =>
    // Lines copied from todo.sh carry its colours.
    stripVTControlCharacters(text)
      .split('\n')
      .flatMap((line, at) => {
        if (line.trim() === '') return [];
        return { line: readTodoLine(line), task: new Task(`${name} line ${at + 1}`, warnings) };
      }),
  );
  const fill = taskFiller(
    rows.map(({ line }) => line),
    now,
  );
  const originOf = originMaker('todo-txt');
  const projects = new Projects('todo-txt', warnings);
  const byId = new Map<string | undefined, Task>();
  for (const { line, task } of rows) {
    fill(task, line);
    // The origin of a repeating task must stay the same when its dates move on.
    const born = task.repeat && task.isOpen ? 'repeats' : (line.createdOn ?? '');
    task.origin = originOf(task.title.toLowerCase(), born, ...line.labels);
    task.project = projects.named(line.project ?? '');
    if (task.project) task.labels = line.labels.filter((label) => label !== line.project);
    if (line.values.has('id')) byId.set(line.values.get('id'), task);
  }
  const parents = new Set(rows.map(({ line }) => line.values.get('p')));
  for (const { line, task } of rows) {
    const [id, parent] = [line.values.get('id'), line.values.get('p')];
    task.parent = byId.get(parent);
    if (!task.parent) task.keep('p', parent);
    if (!parents.has(id)) task.keep('id', id);
  }
  const tasks = rows.map(({ task }) => task);
  projects.closeFinished(tasks);
  return { items: itemsOf(tasks, projects.all, now), warnings };
}

const MARK =
  /^(?:\([A-Z]\) |x \d{4}-\d\d-\d\d |\d{4}-\d\d-\d\d \D)|\s(?:[+@]\p{L}|due:\d|(?:id|p|pri|h):\w+(?!\S))/u;
/** Other text does not hold these by chance, so one is enough. */
const SURE_MARK = /(?:^|\s)(?:(?:due|t):\d{4}-\d\d-\d\d|rec:\+?\d*[dwmyb])(?!\S)|^x \d{4}-\d\d-\d\d /;
const CHECKLIST = /^\s*[-*+] \[[ x]\]/i;
const MARKUP = /^\s*(?:[-*+] |#+ |[|{<[])/;

function detect({ name, text }: InputFile): boolean {
  if (!/^[^.]*$|\.(?:txt|todo|todotxt|bak)$/i.test(name)) return false;
  const lines = text
    .slice(0, 50_000)
    .split('\n')
    .filter((line) => line.trim() !== '');
  const share = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length / lines.length;
  if (share(CHECKLIST) > 0 || share(MARKUP) >= 0.5) return false;
  return (
    /(?:^|[^a-z])(?:todo|done)(?![a-z]).*\.txt$/i.test(name) || share(MARK) >= 0.5 || share(SURE_MARK) > 0
  );
}

export const todoTxt: Format = {
  name: 'todo.txt',
  description: 'todo.txt',
  mainFiles: ['todo.txt', 'done.txt'],
  detect,
  read,
};
