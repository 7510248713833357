import type { Domain } from '../../records';
import type { PhoneCollection, PhonePreview, PhoneStatus, PhoneTaskList } from '../../records/phone';
import { plural } from '../../text';
import { AREA_NAMES } from '../area';

/** What goes to the phone. A task list or a calendar is given by its address or its name. */
export interface PhoneChoice {
  areas: Domain[];
  tasks: string | null;
  lists: { list: string; to?: string }[];
  alarms: string | null;
}

const FIRST_CHOICE: PhoneChoice = { areas: ['work', 'life'], tasks: 'Tend', lists: [], alarms: null };

/**
 * The choice that is in force, so that a new password or one more list changes nothing else. A task list that is
 * not `among` the account's, as on a new server, goes by its name and is then made again.
 */
export function choiceOf(
  { account, areas, taskLists, alarms }: PhoneStatus,
  among?: PhoneCollection[],
): PhoneChoice {
  if (!account) return FIRST_CHOICE;
  const placeOf = ({ url, name }: Pick<PhoneTaskList, 'url' | 'name'>) =>
    url && (among?.some((each) => each.url === url) ?? true) ? url : name;
  const forItems = taskLists.find(({ list }) => list === null);
  return {
    areas,
    tasks: forItems ? placeOf(forItems) : null,
    lists: taskLists.flatMap((each) => (each.list ? { list: each.list, to: placeOf(each) } : [])),
    alarms: alarms && placeOf(alarms),
  };
}

function areaWords([first, second]: Domain[]): string {
  if (!first) return 'No area';
  return second ? 'Work and Life' : `${AREA_NAMES[first]}, and what has no area`;
}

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
