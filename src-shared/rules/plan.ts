import { dayOf, SOMEDAY, type Day, type Due } from '../time/day';

export { SOMEDAY };

/** The day on which the user means to work on an item, or `SOMEDAY`. */
export type Plan = Day;

/** An unfinished plan carries over, so an earlier day counts too. */
export const isPlannedNow = (planned: Plan | null, today: Day): boolean =>
  planned !== null && planned <= today;

/** An item that is planned for later stays out of Today, unless its deadline has come. */
export const isPutOff = ({ planned, due }: { planned: Plan | null; due: Due | null }, today: Day): boolean =>
  planned !== null && planned > today && (due === null || dayOf(due) > today);
