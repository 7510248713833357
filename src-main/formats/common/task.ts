import { AppError } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { findLinks } from '../../../src-shared/text/links';
import type { ChecklistItem, Domain, Priority, Item } from '../../../src-shared/records';
import { oneLine, plural, shorten } from '../../../src-shared/text';
import type { Day, Due, Instant } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import type { Repeat } from '../../../src-shared/time/repeat';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { dueIn, occurrenceAt } from '../../../src-shared/time/series';
import type { Incoming } from './bundle';
import type { ParsedDate } from './dates';
import { outline } from './json';

export interface Heading {
  title: string;
}

/** Another app's task or project, before it is a todo, a reminder, a line of a checklist or a workstream. */
export class Task {
  origin = '';
  title = '';
  /** The user's own prose, in paragraphs. */
  notes: string[] = [];
  /** What Tend has no field for, as Markdown list items. */
  kept: string[] = [];
  /** The names of those values, except for the ones that have had a warning. */
  keptNames: string[] = [];
  labels: string[] = [];
  checklist: ChecklistItem[] = [];
  status = '';
  priority?: Priority;
  due?: Due;
  /** A day, or Someday. */
  planned?: string;
  repeat?: Repeat;
  snoozedUntil?: Due;
  done?: Day;
  /** The task was given up rather than finished. */
  cancelled = false;
  trashed = false;
  starred = false;
  domain?: Domain;
  project?: Task;
  /** It is one of its project's `headings`. */
  heading?: Heading;
  headings: Heading[] = [];
  createdAt?: Instant;
  updatedAt?: Instant;
  parent?: Task;

  /** `place` names where it stands in its file. */
  constructor(
    private readonly place: string,
    private readonly warnings: string[],
  ) {}

  get isOpen(): boolean {
    return !this.done && !this.cancelled && !this.trashed;
  }

  warn(message: string): void {
    this.warnings.push(`${this.place}: ${message}`);
  }

  keep(name: string, value: unknown): void {
    if (value === undefined || value === '') return;
    this.kept.push(outline(name, value));
    this.keptNames.push(name);
  }

  /** A step that the checklist cannot hold goes to the notes. */
  addStep(written: string, done: boolean): void {
    const title = clean(oneLine(written));
    if (this.checklist.length === LIMITS.checklist || title.length > LIMITS.title)
      this.keep(done ? 'finished step' : 'step', title);
    else if (title) this.checklist.push({ title, done });
  }

  /** Warns about a value that its field cannot hold, and keeps the value in the notes. */
  refuse(name: string, value: unknown, problem: string): undefined {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    this.warn(`${name} “${shorten(text, 60)}” ${problem}. It is kept in the notes.`);
    if (value !== '') this.kept.push(outline(name, value));
  }

  /** Reads a date that may be missing, and refuses one that cannot be read. */
  date(name: string, text: string | undefined, readDate: (text: string) => ParsedDate): Due | undefined {
    if (text === undefined) return undefined;
    const reading = readDate(text);
    return 'due' in reading ? reading.due : this.refuse(name, text, reading.problem);
  }
}

/** Normalises a keyword, so that it is recognised however it was typed. */
export const keywordOf = (text: string): string =>
  text.normalize('NFKC').trim().replace(/\.$/, '').toLowerCase();

export function checkTaskCount(name: string, count: number): void {
  if (count > LIMITS.batch)
    throw new AppError(
      'bad-input',
      `${name} is over the limit of ${LIMITS.batch.toLocaleString('en-US')} tasks.`,
    );
}

/** One warning that counts the values for which Tend has no field. */
export function keptWarnings(tasks: Task[]): string[] {
  const byName = Map.groupBy(
    tasks.flatMap(({ keptNames }) => [...new Set(keptNames)]),
    (name) => name,
  );
  const counts = [...byName].map(([name, { length }]) => `${name} (${plural(length, 'task')})`).join(', ');
  return counts ? [`Kept in the notes, because Tend has no field for it: ${shorten(counts, 500)}.`] : [];
}

const UNTITLED = 'Untitled task';
export const clean = (text: string): string => text.replaceAll('\0', '').toWellFormed();

function titleOf(task: Task): string {
  const title = clean(/[^\S ]|^ | $| {2}/.test(task.title) ? oneLine(task.title) : task.title);
  if (title === '') task.warn(`It has no title, so it is named “${UNTITLED}”.`);
  if (title.length <= LIMITS.title) return title || UNTITLED;
  task.warn('Its title is too long. The whole of it is kept in the notes.');
  task.notes.unshift(title);
  return shorten(title, 200);
}

function notesOf(task: Task): string {
  const list = task.kept.join('\n');
  const notes = clean(task.notes.length === 0 ? list : [...task.notes, list].filter(Boolean).join('\n\n'));
  if (notes.length <= LIMITS.notes) return notes;
  task.warn(`Its notes were cut at the limit of ${LIMITS.notes.toLocaleString('en-US')} characters.`);
  return shorten(notes, LIMITS.notes);
}

function labelsOf(task: Task): string[] {
  if (task.labels.length === 0) return task.labels;
  const labels: string[] = [];
  for (const label of task.labels) {
    const name = clean(/\s/.test(label) ? oneLine(label) : label);
    if (labels.length === LIMITS.labels || name.length > LIMITS.title) task.keep('label', name);
    else if (name && !labels.includes(name)) labels.push(name);
  }
  return labels;
}

export function itemOf(task: Task, now: Moment, more: Partial<Item> = {}): Incoming {
  const { origin, checklist, repeat, priority } = task;
  const [title, labels] = [titleOf(task), labelsOf(task)];
  const createdAt = task.createdAt ?? task.updatedAt ?? now.instant;
  const updatedAt = task.updatedAt ?? createdAt;
  if (repeat && !task.isOpen) task.keep('repeated', describeRepeat(repeat));
  const notes = notesOf(task);
  const hasLinks = title.includes('://') || notes.includes('://');
  const fields: Partial<Item> & { description: string } = {
    description: title,
    notes,
    labels,
    checklist,
    createdAt,
    updatedAt,
    snoozedUntil: task.snoozedUntil ?? null,
    status: task.cancelled ? 'Cancelled' : task.status,
    due: task.due ?? null,
    planned: task.planned ?? null,
    done: task.done ?? null,
    links: hasLinks ? findLinks(`${title} ${notes}`).slice(0, LIMITS.labels) : [],
    starred: task.starred,
    domain: task.domain ?? null,
    trashedAt: task.cancelled || task.trashed ? now.instant : null,
    ...more,
  };
  if (priority) fields.ownPriority = priority;
  if (!repeat || !task.isOpen) return { kind: 'todo', id: null, origin, fields };
  const due = task.due ?? dueIn(repeat, repeat.start, now.zone);
  const series = { repeat, due, occurrence: repeat.zone ? occurrenceAt(repeat, due, now.zone) : null };
  return {
    kind: 'reminder',
    id: null,
    origin,
    fields: { ...fields, ...series, priorityByHand: Boolean(priority) },
  };
}

const DEEPEST = 50;

/** A checklist line has no date and no state of its own, so a sub-task that needs either becomes a record. */
const standsAlone = ({ parent, due, planned, repeat, cancelled, trashed, starred, isOpen }: Task): boolean =>
  !parent ||
  Boolean(due ?? planned ?? repeat) ||
  cancelled ||
  trashed ||
  starred ||
  parent.cancelled ||
  parent.trashed ||
  (isOpen && !parent.isOpen);

/** Also returns undefined for a task whose parents form a circle. */
function ownerOf(task: Task): Task | undefined {
  let owner = task;
  for (let depth = 0; depth < DEEPEST && owner.parent && !standsAlone(owner); depth++) owner = owner.parent;
  return owner !== task && standsAlone(owner) && owner.checklist.length < LIMITS.checklist
    ? owner
    : undefined;
}

function foldInto(owner: Task, task: Task): void {
  const title = titleOf(task);
  owner.checklist.push({ title, done: !task.isOpen });
  if (task.parent !== owner) task.keep('part of', task.parent?.title);
  if (task.project !== owner.project) task.keep('project', task.project?.title);
  for (const { title, done } of task.checklist) task.keep(done ? 'finished step' : 'step', title);
  task.keep('priority', task.priority);
  task.keep('status', task.status);
  task.keep('labels', task.labels.filter((label) => !owner.labels.includes(label)).join(', '));
  task.keep('hidden until', task.snoozedUntil);
  task.keep('created', task.createdAt);
  task.keep('done', task.done);
  const details = [...task.notes.map((note) => outline('note', note)), ...task.kept];
  if (details.length > 0) owner.kept.push([`- ${title}:`, ...details].join('\n').replaceAll('\n', '\n  '));
}

/** Folds sub-tasks into their parents' checklists, and returns the tasks that are left. */
export function foldSubTasks(tasks: Task[]): Task[] {
  const records: Task[] = [];
  for (const task of tasks) {
    const owner = ownerOf(task);
    if (owner) {
      foldInto(owner, task);
      continue;
    }
    records.push(task);
    task.keep('part of', task.parent?.title);
    task.parent?.keep('sub-task, imported on its own', task.title);
  }
  return records;
}
