import type ICAL from 'ical.js';
import { AppError } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { DAY_MS, isDue, timeOf, type Due } from '../../../src-shared/time/day';
import { instantOf, isZone, localOf, type Offsets } from '../../../src-shared/time/moment';
import { tooDeep } from '../../../src-shared/text/nesting';
import type { InputFile } from '../common/input-file';
import { remembered } from '../common/task-time';
import { zoneCalled } from './zone-names';

export type Library = typeof ICAL;

export interface Property {
  /** In lower case, as are the names of its parameters. Empty for a line that is no property. */
  name: string;
  parameters: Record<string, unknown>;
  /** Unescaped. */
  texts: string[];
  /** The value as it was written. */
  raw: string;
  written: string;
}

export interface Part {
  name: string;
  line: number;
  properties: Property[];
  parts: Part[];
}

/** Exchange may leave out the quotes around a zone's name that holds a colon, as “(UTC+01:00) Paris” does. */
const UNQUOTED_ZONE = /^([\w-]+;TZID=)([^";]{1,120}:[^";]{1,120})(?=:\d{8}T)/i;

function propertyOf(written: string, ical: Library): Property {
  const line = written.replace(
    UNQUOTED_ZONE,
    (_all, start: string, zone: string) => `${start}"${zone.replaceAll('\\', '')}"`,
  );
  const [head, name = ''] = /^([\w-]+)(?:;(?:[^:"]|"[^"]*"){0,2000})?:/.exec(line) ?? [];
  const raw = line.slice(head?.length).trim();
  const plain = { name: name.toLowerCase(), parameters: {}, texts: [raw], raw, written };
  try {
    // A producer's own property holds text, but the library unescapes only those that it knows.
    const [, parameters, type, ...values] = ical.parse.property(line.replace(/^X-[\w-]+/i, 'COMMENT')) as [
      string,
      Property['parameters'],
      string,
      ...unknown[],
    ];
    return {
      ...plain,
      parameters,
      ...(type === 'text' && { texts: values.map((value) => String(value).trim()) }),
    };
  } catch {
    return plain;
  }
}

/**
 * Reads line by line, because the library keeps no line numbers and gives up on a whole file for one bad
 * line.
 */
export function readParts({ name, text }: Pick<InputFile, 'name' | 'text'>, ical: Library): Part[] {
  const root: Part = { name: '', line: 0, properties: [], parts: [] };
  const open = [root];
  // A space before a fold belongs to the value, unless an editor has put the same after every line.
  const [, padding = ''] = /^BEGIN:VCALENDAR([ \t]*)$/im.exec(text) ?? [];
  const lines = text.replaceAll(`${padding}\n`, '\n').split('\n');
  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    let written = lines[at] ?? '';
    while (/^(?:[ \t]|$)/.test(lines[at + 1] ?? 'end')) written += lines[++at]?.slice(1);
    const [, edge, kind = ''] = /^(BEGIN|END):([\w-]+)$/.exec(written.trim().toUpperCase()) ?? [];
    const current = open.at(-1) ?? root;
    if (edge === 'BEGIN') {
      if (open.length > LIMITS.nesting) throw tooDeep(`${name} line ${line}`);
      const part = { name: kind, line, properties: [], parts: [] };
      current.parts.push(part);
      open.push(part);
    } else if (edge && current.name !== kind) {
      throw new AppError('bad-input', `${name} line ${line}: END:${kind} does not match the last BEGIN.`);
    } else if (edge) open.pop();
    else if (written.trim()) current.properties.push(propertyOf(written, ical));
  }
  const last = open.at(-1) ?? root;
  if (last !== root) {
    throw new AppError('bad-input', `${name} is cut off: the ${last.name} of line ${last.line} has no END.`);
  }
  return root.parts.flatMap((part) => (part.name === 'VCALENDAR' ? [part, ...part.parts] : part));
}

export const propertyIn = ({ properties }: Part, name: string): Property | undefined =>
  properties.find((property) => property.name === name && property.raw !== '');

export interface Time {
  /** The date and time in the user's zone. */
  due: Due;
  /** The date and time in the zone that the file names. */
  written: Due;
  /** That zone, if it has an IANA name and is not the user's. */
  zone?: string;
  unknownZone?: string;
}

const STAMP = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d)(?::?\d\d)?(Z)?)?$/i;
/**
 * Only such rules for clock changes are accepted, because others could make the library search without end.
 */
const CLOCK_CHANGE =
  /^(?:(?:FREQ=YEARLY|INTERVAL=1|WKST=\w\w|UNTIL=\w+|BYMONTH=\d\d?|BYDAY=-?[1-4]\w\w)(?:;|$))+$/;

export function linesOf({ name, properties, parts }: Part): string[] {
  return [
    `BEGIN:${name}`,
    ...properties.map(({ written }) => written),
    ...parts.flatMap(linesOf),
    `END:${name}`,
  ];
}

export function timeReader(
  parts: Part[],
  zone: string,
  ical: Library,
): (raw: string, tzid?: unknown) => Time | undefined {
  // Some clients put a path of their own before the zone's name.
  const zoneNamed = (tzid: string) =>
    [tzid, ...[-2, -3].map((start) => tzid.split('/').slice(start).join('/'))].find(isZone);
  const zoneDefined = (tzid: string): Offsets | undefined => {
    const part = parts.find(
      (each) => each.name === 'VTIMEZONE' && propertyIn(each, 'tzid')?.texts[0] === tzid,
    );
    const rules = part?.parts.flatMap((each) => propertyIn(each, 'rrule')?.raw ?? []);
    if (!part || !rules?.every((rule) => CLOCK_CHANGE.test(rule))) return undefined;
    try {
      const own = new ical.Timezone(ical.Component.fromString(linesOf(part).join('\n')));
      const atWall = (wall: number) => own.utcOffset(ical.Time.fromJSDate(new Date(wall), true)) / 60;
      // The library looks an offset up by the wall clock, and puts a change at the earlier of its two times.
      const offsets: Offsets = (epoch) => {
        const [before, after] = [atWall(epoch - DAY_MS), atWall(epoch + DAY_MS)];
        return before === after ? before : atWall(epoch + Math.min(before, after) * 60_000);
      };
      return Number.isNaN(offsets(Date.UTC(2030, 0))) ? undefined : offsets;
    } catch {
      return undefined;
    }
  };
  // The system knows some abbreviations too, but takes BST for Bangladesh, and EST for a zone without a summer.
  const zoneFor = remembered((tzid: string) =>
    /^(?!UTC)[A-Z]{3}$/i.test(tzid)
      ? (zoneDefined(tzid) ?? zoneCalled(tzid) ?? zoneNamed(tzid))
      : (zoneNamed(tzid) ?? zoneDefined(tzid) ?? zoneCalled(tzid)),
  );

  return (raw, tzid) => {
    const [, year, month, day, hour, minute, utc] = STAMP.exec(raw) ?? [];
    const written = `${year}-${month}-${day}${hour ? `T${hour}:${minute}` : ''}`;
    if (!isDue(written)) return undefined;
    if (utc) return { written, due: localOf(`${written}Z`, zone) };
    if (!timeOf(written) || typeof tzid !== 'string' || tzid === zone) return { written, due: written };
    const from = zoneFor(tzid);
    return from
      ? {
          written,
          due: localOf(instantOf(written, from), zone),
          zone: typeof from === 'string' ? from : undefined,
        }
      : { written, due: written, unknownZone: tzid };
  };
}
