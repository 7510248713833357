import type { Domain } from '../../records';
import type { PhonePreview, PhoneStatus, PhoneTaskList } from '../../records/phone';
import { plural } from '../../text';
import { AREA_NAMES } from '../area';

/** What goes to the phone. A task list or a calendar is given by its address or its name. */
export interface PhoneChoice {
  areas: Domain[];
  tasks: string | null;
  lists: { list: string; to?: string }[];
  alarms: string | null;
}

export const FIRST_CHOICE: PhoneChoice = { areas: ['work', 'life'], tasks: 'Tend', lists: [], alarms: null };

/** The choice that is in force, so that a new password or one more list changes nothing else. */
export function choiceOf({ account, areas, taskLists, alarms }: PhoneStatus): PhoneChoice {
  if (!account) return FIRST_CHOICE;
  const forItems = taskLists.find(({ list }) => list === null);
  return {
    areas,
    tasks: forItems ? (forItems.url ?? forItems.name) : null,
    lists: taskLists.flatMap(({ list, url, name }) => (list ? { list, to: url ?? name } : [])),
    alarms: alarms?.url ?? null,
  };
}

const areaWords = (areas: Domain[]): string =>
  areas.map((area) => AREA_NAMES[area]).join(' and ') || 'No area';

const contentOf = ({ listTitle }: PhoneTaskList, areas: Domain[]): string => listTitle ?? areaWords(areas);

/** A line for each place that gets something. */
export const destinationLines = ({ areas, taskLists, alarms }: PhoneStatus): string[] => [
  ...taskLists.map((each) => `${contentOf(each, areas)}: to the task list “${each.name}”`),
  ...(alarms ? [`${areaWords(areas)}: alarms in the calendar “${alarms.name}”`] : []),
];

export const WHAT_LEAVES =
  'Titles, notes, steps, links and dates are sent. Whoever runs the server can read them.';

/** What connecting would send to each place, in a sentence and by title. */
export function previewParts({ taskLists, alarms }: PhonePreview): { sentence: string; titles: string[] }[] {
  const parts = taskLists.map(({ url, name, leaving, arriving }) => ({
    sentence:
      `${plural(leaving.length, 'item')} will go to the ${url ? '' : 'new '}task list “${name}”.` +
      (arriving > 0 ? ` ${plural(arriving, 'task')} there will come into Tend.` : ''),
    titles: leaving,
  }));
  if (!alarms) return parts;
  const sentence = `${plural(alarms.leaving.length, 'alarm')} will go to the calendar “${alarms.name}”.`;
  return [...parts, { sentence, titles: alarms.leaving }];
}
