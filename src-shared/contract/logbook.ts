import * as z from 'zod';
import type { Page } from '../rules/views';
import type { LogbookNote, LogbookRow } from '../rules/views/logbook';
import type { Day } from '../time/day';
import { read, write } from './define';
import * as field from './fields';

/** Both days are part of the range. */
const range = () => ({ since: field.day().optional(), until: field.day().optional() });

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
  /** What would be in one of the three, but has no area. */
  unsorted: (StandupLine & { section: 'done' | 'next' | 'blocked' })[];
  /** The three, which hold only Work, ready to paste. */
  text: string;
}

export interface Trends {
  /** Oldest first. `week` is its Monday. */
  weeks: { week: Day; opened: number; closed: number }[];
  ages: { name: string; count: number }[];
}

export const logbookContract = {
  'standup.get': read<Standup>()('anyone', field.nothing),
  'trends.get': read<Trends>()('anyone', field.nothing),
  /** The latest first. Sections are named for their day. */
  'logbook.list': read<Page<LogbookRow>>()('anyone', () =>
    z.strictObject({ ...range(), text: field.line().optional(), ...field.slice() }),
  ),
  /** By default it runs from the last working day to today. */
  'logbook.note': read<LogbookNote>()('anyone', () => z.strictObject(range())),
  /** Gives an area to an item and to those of its lines that have none. The item may be gone. */
  'logbook.setArea': write<null>('Changed the area of')('user', () =>
    z.strictObject({ id: field.id(), domain: field.domain() }),
  ),
  /** Returns how many lines there were. */
  'logbook.clear': write<number>('Cleared the Logbook')('user', field.nothing),
};
