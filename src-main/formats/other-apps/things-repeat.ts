// Things keeps a repeat's rule as a property list with short keys.
import plist from 'plist';
import * as z from 'zod';
import type { Day } from '../../../src-shared/time/day';
import { DAY_CODES } from '../../../src-shared/time/names';
import { repeatProblem } from '../../../src-shared/time/repeat';
import { ruleEvery } from '../common/task-time';
import { instantAt } from './things-database';

export interface ThingsRepeat {
  /** An RRULE without its end. */
  rule: string;
  fromCompletion: boolean;
  /** A day on which it occurred, from which its interval counts. */
  anchor?: Day;
  until?: Day;
  /** How many times it occurs in all. It is 0 when that has no limit. */
  count: number;
  /** How many days before its deadline each copy starts. */
  leadDays: number;
}

const UNITS: Record<number, string> = { 16: 'd', 256: 'w', 8: 'm', 4: 'y' };

/** A month, a date, a weekday and that weekday's place in the month. The first three count from 0. */
const namedDay = z.object({ mo: z.int(), dy: z.int(), wd: z.int(), wdo: z.int() }).partial();

const stored = z.object({
  fu: z.int(),
  fa: z.int().default(1),
  of: z.array(namedDay).default([]),
  tp: z.literal([0, 1]).default(0),
  ia: z.number().optional(),
  ed: z.number().optional(),
  rc: z.int().default(0),
  ts: z.int().min(-9999).max(0).default(0),
});

/** Returns undefined for days that one RRULE cannot name, such as 1 March and 5 June. */
function dayParts(unit: string, days: z.infer<typeof namedDay>[]): string | undefined {
  if (unit === 'd' || days.length === 0) return '';
  const distinct = (values: (string | number)[]) => [...new Set(values)];
  const months = distinct(days.flatMap(({ mo }) => (unit === 'y' && mo !== undefined ? mo + 1 : [])));
  const weekdays = distinct(
    days.flatMap(({ wd, wdo }) => (wd === undefined ? [] : `${(unit !== 'w' && wdo) || ''}${DAY_CODES[wd]}`)),
  );
  const dates = distinct(
    days.flatMap(({ dy, wd }) => (dy === undefined || wd !== undefined ? [] : dy < 0 ? dy : dy + 1)),
  );
  if (weekdays.length > 0 && dates.length > 0) return undefined;
  if ((months.length || 1) * (weekdays.length + dates.length) > days.length) return undefined;
  return Object.entries({ BYMONTH: months, BYMONTHDAY: dates, BYDAY: weekdays })
    .map(([part, values]) => (values.length > 0 ? `;${part}=${values.join()}` : ''))
    .join('');
}

function parse(xml: string): z.infer<typeof stored> | undefined {
  try {
    return stored.parse(plist.parse(xml));
  } catch {
    return undefined;
  }
}

/** Returns undefined for a rule that Tend cannot follow. */
export function readThingsRepeat(xml: string): ThingsRepeat | undefined {
  const values = xml.length < 50_000 && xml.includes('</plist>') ? parse(xml) : undefined;
  const unit = values && UNITS[values.fu];
  if (!values || !unit) return undefined;
  const fromCompletion = values.tp === 1;
  const days = fromCompletion ? '' : dayParts(unit, values.of);
  const rule = ruleEvery(values.fa, unit) + (days ?? '');
  if (days === undefined || repeatProblem(rule)) return undefined;
  const [anchor, until] = [values.ia, values.ed].map((seconds) => instantAt(seconds)?.slice(0, 10));
  return { rule, fromCompletion, anchor, until, count: values.rc, leadDays: Math.abs(values.ts) };
}
