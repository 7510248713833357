// Turns what the user has asked for into task lists on the account, and says what would go to each.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { PhoneCollection, PhonePreview } from '../../../src-shared/records/phone';
import { foldCase } from '../../../src-shared/text/fold';
import { readTodo } from '../../formats/icalendar/todo-read';
import type { Core } from '../../kernel/core/core';
import { needList } from '../../kernel/records/lists';
import { pacer } from '../../platform/pace';
import { alarmsOf } from './alarm-times';
import type { CalDav } from './caldav/client';
import { turnInUid } from './identity';
import { linkAt } from './links';
import { namedRecord } from './receive';
import { listShown, type PhoneAccount, type TaskList } from './state';
import { findCarried, openRecords, tasksOf, type Fields } from './wanted';

/** A task list without an address has yet to be made. */
export interface Plan extends Pick<PhoneAccount, 'areas' | 'alarms'> {
  collections: PhoneCollection[];
  taskLists: (Omit<TaskList, 'url'> & { url: string | null })[];
}

export function findCollection(all: PhoneCollection[], given: string, kind: 'VTODO' | 'VEVENT') {
  const fitting = all.filter(({ holds }) => holds.includes(kind));
  return (
    fitting.find(({ url }) => url === given) ?? fitting.find(({ name }) => foldCase(name) === foldCase(given))
  );
}

export async function planOf(core: Core, dav: CalDav, input: CheckedInput<'phone.preview'>): Promise<Plan> {
  const collections = await dav.collections();
  const taskList = (given: string, list: string | null) => {
    const found = findCollection(collections, given, 'VTODO');
    if (!found && /^https?:\/\//.test(given))
      throw new AppError('not-found', `The account has no task list at ${given}.`);
    return { url: found?.url ?? null, name: found?.name ?? given, list };
  };
  const taskLists = input.lists.map(({ list, to }) => {
    const { uid, title } = needList(core.store, list);
    return taskList(to ?? title, uid);
  });
  if (input.tasks !== null) taskLists.unshift(taskList(input.tasks, null));
  const isRepeated = (keys: unknown[]) => new Set(keys).size < keys.length;
  if (
    isRepeated(taskLists.map(({ url, name }) => url ?? foldCase(name))) ||
    isRepeated(taskLists.map(({ list }) => list))
  )
    throw new AppError('bad-input', 'Each list needs a task list of its own.');
  const calendar = input.alarms === null ? null : findCollection(collections, input.alarms, 'VEVENT');
  if (calendar === undefined)
    throw new AppError('not-found', `The account has no calendar “${input.alarms}”. Make it first.`);
  if (taskLists.length === 0 && !calendar)
    throw new AppError('bad-input', 'Choose a task list, or a calendar for alarms.');
  const alarms = calendar && { url: calendar.url, name: calendar.name };
  return { collections, areas: [...new Set(input.areas)], taskLists, alarms };
}

export async function makeTaskLists(dav: CalDav, planned: Plan['taskLists']): Promise<TaskList[]> {
  const made: TaskList[] = [];
  for (const each of planned)
    made.push({ ...each, url: each.url ?? (await dav.makeCollection(each.name, ['VTODO'])).url });
  return made;
}

/** The records that would go to one task list, by the rule that a round follows. */
async function leaving(core: Core, { areas }: Plan, list: string | null): Promise<Fields[]> {
  const choice = { areas, taskLists: [{ url: '', name: '', list }] };
  const found: Fields[] = [];
  const pause = pacer();
  for (const { uid } of openRecords(core.store, choice)) {
    const record = findCarried(core.store, uid);
    const [task] = record ? core.read('phone', (context) => tasksOf(context, record, choice, [])) : [];
    if (task) found.push(task.fields);
    await pause();
  }
  return found;
}

/** A repeat is named once. */
async function alarmTitles({ store, clock }: Core, { areas }: Plan): Promise<string[]> {
  const now = clock();
  const ahead = (await alarmsOf(store, now, areas)).filter(({ at }) => at >= Date.parse(now.instant));
  return [...new Map(ahead.map(({ itemUid, title }) => [itemUid, title])).values()];
}

async function countArriving(core: Core, dav: CalDav, url: string): Promise<number> {
  const hrefs = [...((await dav.etags(url))?.keys() ?? [])].filter((href) => !linkAt(core.store, href));
  const pause = pacer();
  let count = 0;
  for (const { text } of await dav.read(url, hrefs)) {
    try {
      const task = readTodo(text, core.clock());
      if (
        task?.state === 'open' &&
        !turnInUid(task.uid) &&
        !core.read('phone', (context) => namedRecord(context, task))
      )
        count++;
    } catch (error) {
      // A round leaves such a task alone, and says so then.
      if (!(error instanceof AppError)) throw error;
    }
    await pause();
  }
  return count;
}

export async function previewOf(
  core: Core,
  dav: CalDav,
  plan: Plan,
): Promise<Omit<PhonePreview, 'url' | 'user'>> {
  const titles = (all: Fields[]) => all.map(({ title }) => title);
  const taskLists: PhonePreview['taskLists'] = [];
  for (const each of plan.taskLists) {
    taskLists.push({
      ...each,
      ...listShown(core.store, each.list),
      leaving: titles(await leaving(core, plan, each.list)),
      arriving: each.url ? await countArriving(core, dav, each.url) : 0,
    });
  }
  const alarms = plan.alarms && {
    ...plan.alarms,
    leaving: await alarmTitles(core, plan),
  };
  return { ...plan, taskLists, alarms };
}
