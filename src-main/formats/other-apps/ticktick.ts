import type { Priority } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import { addDays, DAY_MS, dayOf, timeOf, type Due } from '../../../src-shared/time/day';
import { convertZone, instantOf, isZone, localOf, type Moment } from '../../../src-shared/time/moment';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import { findHeader, numberOf, readRows, type Row } from '../common/csv-table';
import { dateReader, exactInstant } from '../common/dates';
import type { InputFile } from '../common/input-file';
import { itemsOf, Projects, putInArea } from '../common/projects';
import { checkTaskCount, keptWarnings, keywordOf, Task } from '../common/task';
import { remembered, repeatSetter } from '../common/task-time';

type Cells = Row['cells'];

const COLUMNS = ['LIST_NAME', 'TITLE'];
const DATES = ['START_DATE', 'DUE_DATE', 'CREATED_TIME', 'COMPLETED_TIME'];
const PRIORITIES: Record<number, Priority> = { 5: 'P1', 3: 'P2', 1: 'P4' };
/** The columns that stay out of the notes: those that Tend has a field for, then TickTick's display options. */
const READ = new Set([
  ...[...COLUMNS, ...DATES, 'FOLDER_NAME', 'KIND', 'TAGS', 'CONTENT', 'IS_CHECK_LIST', 'REMINDER', 'REPEAT'],
  ...['PRIORITY', 'STATUS', 'ORDER', 'TIMEZONE', 'IS_ALL_DAY', 'IS_FLOATING', 'COLUMN_NAME', 'COLUMN_ORDER'],
  ...['TASKID', 'PARENTID', 'VIEW_MODE', 'PROJECTKIND', 'TASK_ID', 'PARENT_ID', 'PROJECT_KIND'],
]);

const isYes = (text = '') => /^(?:true|y|yes|1|wahr|vrai|verdadero)$/.test(keywordOf(text));
const nameOf = (column: string) => column.toLowerCase().replaceAll('_', ' ');

/** A checklist's lines start with ▫ while they are open, and with ▪ once they are ticked. */
function setContent(task: Task, cells: Cells): void {
  const isChecklist = isYes(cells.get('IS_CHECK_LIST')) || keywordOf(cells.get('KIND') ?? '') === 'checklist';
  const prose: string[] = [];
  for (const line of (cells.get('CONTENT') ?? '').split(isChecklist ? /\n|(?=[▫▪])/ : '\n')) {
    if (isChecklist && /^[▫▪]/.test(line)) task.addStep(line.replace(/^.\uFE0F?/, ''), line.startsWith('▪'));
    else prose.push(line);
  }
  task.notes = [prose.join('\n').trim()].filter(Boolean);
}

/** A whole day is stored as its midnight. If that is not the midnight of the row's zone, the nearest day is meant. */
function wholeDay(instant: string, zone: string): Due {
  const local = localOf(instant, zone);
  return dayOf(timeOf(local) === '00:00' ? local : localOf(Date.parse(instant) + DAY_MS / 2, 'UTC'));
}

function taskFiller(rows: Row[], now: Moment): (task: Task, cells: Cells) => void {
  const readDate = dateReader(
    rows.flatMap(({ cells }) => DATES.map((column) => cells.get(column) ?? '')),
    now.zone,
  );
  const setRepeat = repeatSetter();
  const zoneOf = remembered((name: string) => (name && isZone(name) ? name : now.zone));

  function setDates(task: Task, cells: Cells): void {
    const isAllDay = isYes(cells.get('IS_ALL_DAY'));
    const rowZone = zoneOf(cells.get('TIMEZONE') ?? '');
    // A floating time is the same on the clock wherever the user is.
    const zone = isYes(cells.get('IS_FLOATING')) ? now.zone : rowZone;
    const [start, end] = ['START_DATE', 'DUE_DATE'].map((column) => {
      const instant = exactInstant(cells.get(column));
      if (instant) return isAllDay ? wholeDay(instant, rowZone) : localOf(instant, rowZone);
      const written = task.date(nameOf(column), cells.get(column), readDate);
      return written && isAllDay ? dayOf(written) : written;
    });
    const isSpan = start && end && start < end;
    // A span of whole days ends at the midnight after its last day. An appointment is due when it starts.
    const due =
      isSpan && isAllDay ? addDays(end, -1) : isSpan && dayOf(start) === dayOf(end) ? start : (end ?? start);
    const local = (time: Due) => convertZone(time, zone, now.zone);
    task.due = due && local(due);
    if (isSpan && due === start && !isAllDay) task.keep('ends', local(end));
    else if (isSpan && due !== start && task.isOpen) task.planned = dayOf(local(start));

    const [written, reminder] = [cells.get('REPEAT'), cells.get('REMINDER')];
    if (isAllDay || !/^(?:TRIGGER:)?-?PT0S$/i.test(reminder ?? '')) task.keep('reminder', reminder);
    if (!written) return;
    const rule = written.toUpperCase().replace(/^RRULE:|;INTERVAL=1\b/g, '');
    const isZoned = due && timeOf(due) && zone !== now.zone;
    setRepeat(task, { rule, start: due ?? now.today, ...(isZoned && { zone }) }, written);
  }

  return (task, cells) => {
    const instantIn = (column: string) => {
      const exact = exactInstant(cells.get(column));
      const written = exact ? undefined : task.date(nameOf(column), cells.get(column), readDate);
      return written ? instantOf(written, now.zone) : exact;
    };
    task.title = cells.get('TITLE') ?? '';
    task.labels = cells.get('TAGS')?.split(',') ?? [];
    task.createdAt = instantIn('CREATED_TIME');
    setContent(task, cells);
    if (keywordOf(cells.get('KIND') ?? '') === 'note') task.keep('kind', 'note');
    const [priority = '0', status = '0'] = [cells.get('PRIORITY'), cells.get('STATUS')];
    if (numberOf(priority) !== 0)
      task.priority =
        PRIORITIES[numberOf(priority)] ?? task.refuse('priority', priority, 'is not 0, 1, 3 or 5');
    const state = numberOf(status);
    if (state === 1 || state === 2)
      task.done = dayOf(localOf(instantIn('COMPLETED_TIME') ?? now.instant, now.zone));
    else if (state === -1) task.cancelled = true;
    else if (state !== 0) task.refuse('status', status, 'is unknown, so the task is open');
    setDates(task, cells);
    for (const [column, value] of cells) if (!READ.has(column)) task.keep(nameOf(column), value);
  };
}

async function read({ name, text }: InputFile, now: Moment): Promise<Bundle> {
  const rows = await readRows(name, text, COLUMNS);
  checkTaskCount(name, rows.length);
  const warnings: string[] = [];
  const fill = taskFiller(rows, now);
  const projects = new Projects('ticktick', warnings);
  const rank = (cells: Cells, column: string) => numberOf(cells.get(column) ?? '0') || 0;
  const entries = rows
    .flatMap(({ line, cells }) => {
      const task = new Task(`${name} line ${line}`, warnings);
      if (!cells.has('TITLE') && !cells.has('CONTENT')) {
        task.warn(
          `Not imported, because it has no title or content: ${shorten([...cells.values()].join(', '), 200)}`,
        );
        return [];
      }
      fill(task, cells);
      return { task, cells, section: rank(cells, 'COLUMN_ORDER'), order: rank(cells, 'ORDER') };
    })
    .sort((a, b) => a.section - b.section || a.order - b.order);
  const byId = new Map(
    entries.map(({ task, cells }) => [cells.get('TASKID') ?? cells.get('TASK_ID') ?? '', task]),
  );

  for (const { task, cells } of entries) {
    const [folder, list = '', section] = ['FOLDER_NAME', 'LIST_NAME', 'COLUMN_NAME'].map((key) =>
      cells.get(key),
    );
    const parent = cells.get('PARENTID') ?? cells.get('PARENT_ID');
    if (parent && byId.get(parent) !== task) task.parent = byId.get(parent);
    const project = projects.named(list, `${folder ?? ''}\n${list}`.toLowerCase());
    projects.file(task, project, section === 'Not Sectioned' ? undefined : section);
    putInArea(project ?? task, folder);
  }
  // A backup numbers its rows anew each time, so a task is known by its title and creation. The finished copies
  // of a repeating task share both, and take their turns after the open one.
  const tasks = entries.map(({ task }) => task);
  const originOf = originMaker('ticktick');
  for (const task of tasks.toSorted((a, b) => (a.done ?? '').localeCompare(b.done ?? '')))
    task.origin = originOf(task.title.toLowerCase(), task.createdAt ?? '');
  warnings.push(...keptWarnings(tasks));
  return { items: itemsOf(tasks, projects.all, now), warnings };
}

export const tickTick: Format = {
  name: 'TickTick',
  description: 'TickTick (CSV backup)',
  detect: ({ text }) => findHeader(text, COLUMNS) !== undefined,
  read,
};
