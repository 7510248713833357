import { kindOfId } from '../../../src-shared/records';
import type { Standup, StandupLine } from '../../../src-shared/contract/logbook';
import { withoutBlocked } from '../../../src-shared/rules/blocked';
import { isPutOff } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { addWorkingDays } from '../../../src-shared/time/calendar';
import { addDays, weekdayOf, type Day } from '../../../src-shared/time/day';
import { isSnoozed } from '../../../src-shared/time/moment';
import { WEEKDAY_NAMES } from '../../../src-shared/time/names';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import { logbook, OF_REMOVED_ITEM } from '../../kernel/records/logbook';
import { waitingItems } from '../today/waiting';

const MOST = { done: 20, next: 6, blocked: 10 };

export const lastWorkingDay = (today: Day): Day => addWorkingDays(today, -1);

/** A todo is work unless it says otherwise, and a reminder only when it says so. */
export const isWork = ({ kind, domain }: { kind: string; domain: string | null }) =>
  kind === 'todo' ? domain !== 'life' : domain === 'work';

const nameOf = ({ ref, title }: ItemView) => (ref && ref !== title ? `${ref} ${title}` : title);

function doneLine(item: ItemView): StandupLine {
  const verb =
    item.type === 'Review'
      ? 'Reviewed '
      : item.type === 'PR' && /^merged/i.test(item.status)
        ? 'Merged '
        : '';
  return { id: item.id, text: verb + nameOf(item) };
}

function section(title: string, lines: StandupLine[], most: number): string {
  const more = lines.length > most ? [`and ${lines.length - most} more`] : [];
  const texts = lines.length === 0 ? ['Nothing'] : [...lines.slice(0, most).map(({ text }) => text), ...more];
  return [title, ...texts.map((text) => `- ${text}`)].join('\n');
}

export function writeStandup(context: Context): Standup {
  const { store, now, run } = context;
  const since = lastWorkingDay(now.today);
  const completions = [
    ...items
      .where(
        store,
        'done >= :since AND NOT dismissed AND trashed_at IS NULL ORDER BY done, updated_at LIMIT 1000',
        { since },
      )
      .map((item) => viewOf({ store, now }, item))
      .filter(isWork)
      .map(doneLine),
    ...logbook
      .where(store, `day >= :since AND NOT ${OF_REMOVED_ITEM} ORDER BY day, id`, { since })
      .filter(({ itemId, domain }) => isWork({ kind: kindOfId(itemId), domain }))
      .map(({ itemId, title }) => ({ id: itemId, text: title })),
  ];
  // An item is listed once, even if it is in the Logbook too or is a repeat that was completed several times.
  const done = [...Map.groupBy(completions, ({ id }) => id).values()].flatMap((lines) => lines.slice(0, 1));
  const blocked = waitingItems(context)
    // CI and a merge queue need no help from the team, so they have no nudge and block nothing.
    .filter((item) => (item.blocked || (item.moveDetail && item.nudge)) && isWork(item))
    .map((item) => ({
      id: item.id,
      text: [nameOf(item), item.moveDetail ? item.why : withoutBlocked(item.status)]
        .filter(Boolean)
        .join(': '),
    }));
  // On a day with little in Today, the next most pressing todos fill in.
  const ahead = [
    ...run('today.list', { grouped: true, limit: 100 }).rows,
    ...run('todos.list', { limit: 30 }).rows.filter(
      (item) => !isSnoozed(item, now) && !isPutOff(item, now.today),
    ),
  ];
  const next = [...new Map(ahead.map((item) => [item.id, item])).values()]
    .filter((item) => isWork(item) && !blocked.some(({ id }) => id === item.id))
    .slice(0, MOST.next)
    .map((item) => ({
      id: item.id,
      text: item.label.replace(/^(?:Workstream|Process): /, ''),
    }));
  const day = since === addDays(now.today, -1) ? 'yesterday' : WEEKDAY_NAMES[weekdayOf(since)];
  const text = [
    section(`Done since ${day}`, done, MOST.done),
    section('Next', next, MOST.next),
    section('Blocked', blocked, MOST.blocked),
  ].join('\n\n');
  return { since, done, next, blocked, text };
}
