// Gives a task what its line's Obsidian Tasks fields say.
import { RRule } from 'rrule';
import { readWhen } from '../../../src-shared/language/quick-add/read-line';
import type { Priority } from '../../../src-shared/records';
import { dayOf, type Day } from '../../../src-shared/time/day';
import { instantOf, type Moment } from '../../../src-shared/time/moment';
import type { Repeat } from '../../../src-shared/time/repeat';
import { dateReader } from '../common/dates';
import { UNREAD_SIGN, type DateField, type ObsidianLine } from './obsidian-line';
import { keywordOf, type Task } from '../common/task';
import { deferUntil, remembered, repeatSetter, setLead } from '../common/task-time';

const PRIORITIES = new Map<string, Priority | undefined>([
  ['highest', 'P0'],
  ['high', 'P1'],
  ['medium', 'P2'],
  ['normal', undefined],
  ['none', undefined],
  ['low', 'P4'],
  ['lowest', 'P4'],
]);

const WHEN_DONE = / when done$/i;
const TAG = /^#(?!\d+$)[\p{L}\p{N}_/-]+$/u;
/** The tag by which many vaults tell the plugin that a line is a task. */
const TASK_TAG = '#task';

/** The plugin writes a repeat in the words of the rrule library, so a phrase that it words alike is read whole. */
function libraryRule(phrase: string): string | null {
  try {
    const rule = RRule.fromText(phrase);
    return rule.toText().toLowerCase() === phrase.toLowerCase()
      ? rule.toString().replace('RRULE:', '')
      : null;
  } catch {
    return null;
  }
}

/** The rule is empty when the phrase cannot be read. */
function scheduleOf(phrase: string, now: Moment): Pick<Repeat, 'rule' | 'step'> {
  const rule = libraryRule(phrase);
  if (rule) return { rule };
  try {
    const repeat = readWhen(phrase, { now, locale: 'en-US' })?.repeat;
    return { rule: repeat?.rule ?? '', ...(repeat?.step && { step: repeat.step }) };
  } catch {
    return { rule: '' };
  }
}

function setTitle(task: Task, title: string): void {
  const words = title.split(' ').filter((word) => word !== TASK_TAG);
  task.labels = [...task.labels, ...words.filter((word) => TAG.test(word)).map((tag) => tag.slice(1))];
  // A tag inside the sentence is one of its words, so only those at the end are cut.
  task.title = words.slice(0, words.findLastIndex((word) => !TAG.test(word)) + 1 || undefined).join(' ');
  if (UNREAD_SIGN.test(task.title))
    task.warn('A date or repeat could not be read, so it stays in the title.');
}

/** `lines` holds every line of the file, whose dates show together whether the day or the month comes first. */
export function obsidianFiller(lines: ObsidianLine[], now: Moment): (task: Task, line: ObsidianLine) => void {
  const readDate = dateReader(
    lines.flatMap(({ fields }) => [...fields.values()]),
    now.zone,
  );
  const setRepeat = repeatSetter();
  const scheduleFor = remembered((phrase: string) => scheduleOf(phrase, now));
  const noonOf = remembered((day: Day) => instantOf(day, now.zone));

  return (task, { title, fields }) => {
    const dateOf = (name: DateField) => task.date(name, fields.get(name), readDate);
    setTitle(task, title);
    const priority = keywordOf(fields.get('priority') ?? 'none');
    task.priority = PRIORITIES.get(priority);
    if (!PRIORITIES.has(priority)) task.refuse('priority', priority, 'is not one from lowest to highest');

    const [created, completion, start, scheduled] = (
      ['created', 'completion', 'start', 'scheduled'] as const
    ).map(dateOf);
    task.createdAt = created && noonOf(created);
    if (task.done && completion) task.done = dayOf(completion);
    else task.keep('completion', completion);
    task.due = dateOf('due');
    for (const name of ['cancelled', 'id', 'dependsOn', 'onCompletion', 'block'])
      task.keep(name, fields.get(name));

    const phrase = fields.get('repeat');
    const first = task.due ?? scheduled ?? start ?? now.today;
    if (phrase) {
      const schedule = scheduleFor(phrase.replace(WHEN_DONE, ''));
      setRepeat(
        task,
        { ...schedule, start: first, ...(WHEN_DONE.test(phrase) && { fromCompletion: true }) },
        phrase,
      );
    }
    if (scheduled && task.isOpen && !task.repeat) task.planned = dayOf(scheduled);
    const shownFrom = task.planned ? start : (start ?? scheduled);
    if (shownFrom) setLead(task, shownFrom, first);
    if (!shownFrom || !deferUntil(task, shownFrom, now)) task.keep('start', start);
    if (task.planned !== scheduled) task.keep('scheduled', scheduled);
  };
}
