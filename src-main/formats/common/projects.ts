// Another app's projects, which become workstreams with their headings and their order.
import { hash } from 'node:crypto';
import type { Domain } from '../../../src-shared/records';
import { keyAt } from '../../../src-shared/records/order-keys';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { originMaker, type Incoming } from './bundle';
import { clean, foldSubTasks, itemOf, keywordOf, Task, type Heading } from './task';

/** What apps call the list that takes a task when no other is chosen. */
const DEFAULT_LISTS = new Set([
  ...['inbox', 'tasks', 'my tasks', 'reminders', 'to do', 'to-do', 'todo', 'default', 'default list'],
  ...['eingang', 'posteingang', 'boîte de réception', 'bandeja de entrada', '收集箱', 'calendar'],
  ...['erinnerungen', 'rappels', 'recordatorios', 'meine aufgaben', 'mes tâches', 'mis tareas'],
]);
const AREAS = new Map<string, Domain>([
  ['work', 'work'],
  ['life', 'life'],
  ['personal', 'life'],
]);

/** People often put an emoji before or after a list's name. */
const bareName = (name: string) => keywordOf(name.replace(/\p{Extended_Pictographic}|\uFE0F|\u200D/gu, ''));

export const areaNamed = (name: string): Domain | undefined => AREAS.get(bareName(name));

/** An area or folder gives Work or Life if that is its name. Any other becomes a label. */
export function putInArea(task: Task, name: string | undefined): void {
  const domain = areaNamed(name ?? '');
  if (domain) task.domain = domain;
  else if (name && !task.labels.includes(name)) task.labels.push(name);
}

/** The projects of one file. */
export class Projects {
  readonly all: Task[] = [];
  private readonly byName = new Map<string, Task>();
  private readonly headings = new Map<string, Heading>();
  private readonly originOf: (...identity: string[]) => string;

  constructor(
    format: string,
    private readonly warnings: string[],
  ) {
    this.originOf = originMaker(`${format}-project`);
  }

  /**
   * Finds or makes a project. An app's inbox or default list is none. `key` tells apart projects that may have
   * the same name.
   */
  named(name: string, key = name.toLowerCase()): Task | undefined {
    const known = this.byName.get(key);
    if (known || name.trim() === '' || DEFAULT_LISTS.has(bareName(name))) return known;
    const project = new Task(`The project “${shorten(name, 60)}”`, this.warnings);
    project.title = name;
    project.origin = this.originOf(key);
    project.domain = areaNamed(name);
    this.byName.set(key, project);
    this.all.push(project);
    return project;
  }

  /** Finds a project's heading, or adds it after the others. */
  heading(project: Task, title: string): Heading {
    const key = `${project.origin} ${title}`;
    const heading = this.headings.get(key) ?? { title };
    if (!this.headings.has(key)) project.headings.push(heading);
    this.headings.set(key, heading);
    return heading;
  }

  /** Without a project there can be no heading, so its title goes to the notes. */
  file(task: Task, project: Task | undefined, heading?: string): void {
    task.project = project;
    if (project && heading) task.heading = this.heading(project, heading);
    else if (!task.parent) task.keep('section', heading);
  }

  /** For an app in which a project is only a word on its tasks, and so ends with the last of them. */
  closeFinished(tasks: Task[]): void {
    for (const [project, own] of Map.groupBy(tasks, (task) => task.project)) {
      if (!project || own.some(({ isOpen }) => isOpen)) continue;
      project.done = own
        .flatMap(({ done }) => done ?? [])
        .sort()
        .at(-1);
      project.cancelled = !project.done;
    }
  }
}

/** The workstream, followed by its items in their order. Items under no heading come first. */
function workstreamOf(project: Task, tasks: Task[], now: Moment): Incoming[] {
  const under = Map.groupBy(tasks, ({ heading }) => heading);
  let position = 0;
  const nextKey = () => keyAt(++position);
  const itemsUnder = (heading?: Heading) =>
    (under.get(heading) ?? []).map((task) => ({
      ...itemOf(task, now, { orderKey: nextKey() }),
      linksTo: { workstream: project.origin },
    }));
  const groups = [itemsUnder()];
  const identityOf = originMaker(project.origin);
  const headings = project.headings.map((heading) => {
    const title = shorten(clean(oneLine(heading.title)), 200) || 'Untitled';
    if (heading.title.length > 200) project.keep('heading', heading.title);
    const orderKey = nextKey();
    groups.push(itemsUnder(heading));
    return { id: hash('sha256', identityOf(title)).slice(0, 12), title, orderKey };
  });
  return [itemOf(project, now, { type: 'Workstream', headings }), ...groups.flat()];
}

/** Makes the records of a file's tasks, which are in the user's order, and of its projects. */
export function itemsOf(tasks: Task[], projects: Task[], now: Moment): Incoming[] {
  const inProject = Map.groupBy(foldSubTasks(tasks), ({ project }) => project);
  return [
    ...(inProject.get(undefined) ?? []).map((task) => itemOf(task, now)),
    ...projects.flatMap((project) => workstreamOf(project, inProject.get(project) ?? [], now)),
  ];
}
