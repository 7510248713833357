// Says what connecting would send to each task list, and what would come from it.
import { AppError } from '../../../src-shared/errors';
import type { PhonePreview } from '../../../src-shared/records/phone';
import { readTodo } from '../../formats/icalendar/todo-read';
import type { Core } from '../../kernel/core/core';
import { alarmsOf } from './alarm-times';
import type { CalDav } from './caldav/client';
import type { Plan } from './choose';
import { turnInUid } from './identity';
import { linkAt } from './links';
import { namedRecord } from './receive';
import { listShown } from './state';
import { findCarried, openRecordsInAreas, tasksOf, type Fields } from './wanted';

/** The records that would go to one task list, by the rule that a round follows. */
function leaving(core: Core, { areas }: Plan, list: string | null): Fields[] {
  const choice = { areas, taskLists: [{ url: '', name: '', list }] };
  const found: Fields[] = [];
  for (const uid of openRecordsInAreas(core.store, choice)) {
    const record = findCarried(core.store, uid);
    const [task] = record ? core.read('phone', (context) => tasksOf(context, record, choice, [])) : [];
    if (task) found.push(task.fields);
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
      leaving: titles(leaving(core, plan, each.list)),
      arriving: each.url ? await countArriving(core, dav, each.url) : 0,
    });
  }
  const alarms = plan.alarms && {
    ...plan.alarms,
    leaving: await alarmTitles(core, plan),
  };
  return { ...plan, taskLists, alarms };
}
