import {
  AlarmClock,
  CalendarCheck,
  CalendarDays,
  CalendarOff,
  Hourglass,
  SkipForward,
  Sun,
  SunDim,
} from 'lucide-react';
import { dayOf } from '../../../src-shared/time/day';
import { snoozeEnd } from '../../../src-shared/time/date-words';
import { isSnoozed } from '../../../src-shared/time/moment';
import type { ItemView } from '../../../src-shared/rules/views';
import { isParked } from '../../../src-shared/rules/wait';
import { titleWaits } from '../../../src-shared/rules/waiting';
import { currentMoment } from '../../api/queries';
import { act } from '../../ui/act';
import { isPlannedToday, setPlan } from './plan';
import { skip, unlessSkipping } from './series-changes';
import { idsOf, named, when } from './subjects';
import { chooseWhen } from './when-picker';
import { askDate } from './date-picker';
import { isOpen, type ItemAction } from './action';

/** A snooze quiets a move, or the alert of a deadline that has come. Anything else is put off with When. */
function canSnooze(item: ItemView): boolean {
  const now = currentMoment();
  const alerts = item.due !== null && dayOf(item.due) <= now.today;
  return isOpen(item) && (alerts || item.move === 'mine' || item.moveDetail !== null || isSnoozed(item, now));
}

/** These say when an item is to be done. */
export const TIMING_ACTIONS = {
  planToday: {
    label: 'Plan for today',
    icon: Sun,
    keys: ['t'],
    keyOnly: true,
    partial: true,
    applies: (item) =>
      isOpen(item) && (!isPlannedToday(item) || item.blocked || isParked(item) || titleWaits(item)),
    run: (items) => setPlan(items.filter(isOpen), currentMoment().today),
  },
  unplan: {
    label: 'Remove today’s plan',
    icon: SunDim,
    keys: ['t'],
    keyOnly: true,
    applies: (item) => isOpen(item) && isPlannedToday(item),
    run: (items) => setPlan(items, null),
  },
  when: {
    label: 'When…',
    synonyms: 'plan someday wait for blocked',
    icon: CalendarCheck,
    keys: ['Shift+t'],
    applies: isOpen,
    run: (items) => chooseWhen(items),
  },
  snooze: {
    label: 'Snooze',
    icon: AlarmClock,
    keys: ['s'],
    applies: canSnooze,
    run: async (items) => {
      const clearable = items.some((item) => isSnoozed(item, currentMoment()));
      const followed = items.every((item) => item.observed !== null);
      const {
        due: until,
        untilActivity,
        details,
      } = (await askDate({ purpose: 'snooze', clearable, followed, subject: named(items) })) ?? {};
      if (until === undefined) return;
      const said =
        until || untilActivity
          ? `Snoozed ${named(items)} until ${snoozeEnd({ snoozedUntil: until }, when)}`
          : `Woke ${named(items)}`;
      await act(
        'items.snooze',
        { ids: idsOf(items), until, untilActivity, secondPass: details?.secondPass },
        said,
      );
    },
  },
  putOff: {
    label: 'When: a later day',
    icon: CalendarCheck,
    keys: ['s'],
    keyOnly: true,
    applies: isOpen,
    run: (items) => chooseWhen(items, { start: 'tomorrow' }),
  },
  reschedule: {
    label: 'Deadline…',
    synonyms: 'due date reschedule',
    icon: CalendarDays,
    keys: ['d'],
    applies: isOpen,
    run: async (items) => {
      const dues = items.map(({ due }) => due);
      const current = items.length === 1 ? { from: dues[0] } : { several: dues };
      const {
        due,
        details,
        each = [],
      } = (await askDate({
        purpose: 'due',
        clearable: dues.some(Boolean),
        ...current,
        subject: named(items),
      })) ?? {};
      if (due === undefined) return;
      if (due === null) return unlessSkipping(items, 'clear-date');
      const own = Object.fromEntries(
        each.map((one, at) => [items[at]?.id ?? '', { due: one.due, ...one.details }]),
      );
      const keepsDays = each.some((one) => dayOf(one.due) !== dayOf(due));
      await act(
        'items.reschedule',
        { ids: idsOf(items), due, ...details, own, keepTimes: items.length > 1 },
        `${keepsDays ? `Changed the time of ${named(items)}` : `Moved ${named(items)} to ${when(due)}`}${items.some(({ repeat }) => repeat) ? ', this time only' : ''}`,
      );
    },
  },
  wait: {
    label: 'When: after something happens',
    icon: Hourglass,
    keys: ['Shift+w'],
    keyOnly: true,
    applies: isOpen,
    run: (items) => chooseWhen(items, { start: 'wait' }),
  },
  skip: {
    label: 'Skip this occurrence',
    icon: SkipForward,
    keys: ['Shift+s'],
    applies: (item) => isOpen(item) && item.repeat !== null,
    run: skip,
  },
  endSeries: {
    label: 'End the series',
    icon: CalendarOff,
    keys: ['Shift+e'],
    applies: (item) => isOpen(item) && item.repeat !== null,
    run: (items) => act('items.endSeries', { ids: idsOf(items) }, `${named(items)} will not repeat again`),
  },
} satisfies Record<string, ItemAction>;
