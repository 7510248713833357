import * as z from 'zod';
import type { Day } from '../time/day';
import type { ItemView, Page, WaitingView } from '../views';
import { read } from './define';
import * as field from './fields';

export interface StandupLine {
  id: string;
  text: string;
}

export interface Standup {
  /** The last working day. */
  since: Day;
  done: StandupLine[];
  next: StandupLine[];
  blocked: StandupLine[];
  /** The three, ready to paste. */
  text: string;
}

export interface Trends {
  /** Oldest first. `week` is its Monday. */
  weeks: { week: Day; opened: number; closed: number }[];
  ages: { name: string; count: number }[];
}

/** Ways to look over todos and reminders. */
export const overviewContract = {
  /** Sections are named for their day, or further off for their month (`YYYY-MM`). */
  'upcoming.list': read<Page<ItemView>>()('anyone', () => z.strictObject(field.slice())),
  /** Sections are named for who has to act. The longest wait comes first. */
  'waiting.list': read<Page<WaitingView>>()('anyone', () => z.strictObject(field.slice())),
  'waiting.count': read<number>()('anyone', field.nothing),
  'standup.get': read<Standup>()('anyone', field.nothing),
  'trends.get': read<Trends>()('anyone', field.nothing),
};
