// Turns what the user has asked for into task lists on the account.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { PhoneCollection } from '../../../src-shared/records/phone';
import { foldCase } from '../../../src-shared/text/fold';
import type { Core } from '../../kernel/core/core';
import { needList } from '../../kernel/records/lists';
import type { CalDav } from './caldav/client';
import type { PhoneAccount, TaskList } from './state';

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
