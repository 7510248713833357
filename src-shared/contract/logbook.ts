import * as z from 'zod';
import type { Page } from '../views';
import type { LogbookNote, LogbookRow } from '../views/logbook';
import { read, write } from './define';
import * as field from './fields';

/** Both days are part of the range. */
const range = () => ({ since: field.day().optional(), until: field.day().optional() });

export const logbookContract = {
  /** The latest first. Sections are named for their day. */
  'logbook.list': read<Page<LogbookRow>>()('anyone', () =>
    z.strictObject({ ...range(), text: field.line().optional(), ...field.slice() }),
  ),
  /** By default it runs from the last working day to today. */
  'logbook.note': read<LogbookNote>()('anyone', () => z.strictObject(range())),
  /** Returns how many lines there were. */
  'logbook.clear': write<number>('Cleared the Logbook')('user', field.nothing),
};
