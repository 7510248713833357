// Calendars are bookkeeping: they are in neither the journal nor an export. Their addresses are not here.
import type { CalendarCopy, CalendarStatus } from '../../../src-shared/records/calendar';
import type { Store } from '../../kernel/store/store';

const LIST = 'calendar.list';
const copyKey = (id: string) => `calendar.copy:${id}`;

export const savedCalendars = (store: Store): CalendarStatus[] => store.recall<CalendarStatus[]>(LIST) ?? [];

export const savedCopy = (store: Store, id: string) => store.recall<CalendarCopy>(copyKey(id));

/** It replaces a calendar with the same id. */
export function addCalendar(store: Store, calendar: CalendarStatus, copy: CalendarCopy): void {
  store.remember(LIST, [...savedCalendars(store).filter(({ id }) => id !== calendar.id), calendar]);
  store.remember(copyKey(calendar.id), copy);
}

/** Does nothing if the calendar was removed while it was being read. */
export function updateCalendar(
  store: Store,
  id: string,
  changes: Partial<CalendarStatus>,
  copy?: CalendarCopy,
): void {
  const calendars = savedCalendars(store);
  const calendar = calendars.find((each) => each.id === id);
  if (!calendar) return;
  Object.assign(calendar, changes);
  store.remember(LIST, calendars);
  if (copy) store.remember(copyKey(id), copy);
}

export function removeCalendar(store: Store, id: string): void {
  const others = savedCalendars(store).filter((each) => each.id !== id);
  store.remember(LIST, others);
  store.remember(copyKey(id), undefined);
}
