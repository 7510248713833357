/** The zone after a time of day: "PST", "Pacific time", "UTC+2", "Tokyo time", "Europe/Berlin". */
import { pad } from '../../time/calendar';
import { rule, type Part, type Rule } from './part';
import { anyOf } from './vocabulary';

const byName = (zones: Record<string, string>): Map<string, string> =>
  new Map(
    Object.entries(zones).flatMap(([zone, names]) => names.split(', ').map((name) => [name, zone] as const)),
  );

/** People write "PST" all year round, so an abbreviation stands for its region and not for a fixed offset. */
const NAMES = byName({
  UTC: 'utc, gmt, zulu',
  'America/New_York': 'et, est, edt, eastern',
  'America/Chicago': 'ct, cst, cdt, central',
  'America/Denver': 'mt, mst, mdt, mountain',
  'America/Los_Angeles': 'pt, pst, pdt, pacific',
  'America/Anchorage': 'akst, akdt',
  'America/Sao_Paulo': 'brt',
  'Pacific/Honolulu': 'hst',
  'Europe/London': 'bst',
  'Europe/Berlin': 'cet, cest, central european',
  'Europe/Athens': 'eet, eest, eastern european',
  'Europe/Moscow': 'msk',
  'Africa/Johannesburg': 'sast',
  'Asia/Kolkata': 'ist',
  'Asia/Singapore': 'sgt',
  'Asia/Hong_Kong': 'hkt',
  'Asia/Tokyo': 'jst',
  'Asia/Seoul': 'kst',
  'Australia/Perth': 'awst',
  'Australia/Adelaide': 'acst, acdt',
  'Australia/Sydney': 'aet, aest, aedt',
  'Pacific/Auckland': 'nzt, nzst, nzdt',
});

export const zoneOfName = (name: string): string | undefined => NAMES.get(name.toLowerCase());

/** Places that the zone database does not name a zone after. */
const PLACES = byName({
  'America/New_York': 'ny, nyc, east coast, boston, dc, miami, atlanta, montreal',
  'America/Chicago': 'austin, dallas, houston, texas',
  'America/Phoenix': 'arizona',
  'America/Los_Angeles': 'la, sf, west coast, san francisco, seattle, portland, california',
  'America/Anchorage': 'alaska',
  'Pacific/Honolulu': 'hawaii',
  'Europe/London': 'uk, british, edinburgh, manchester',
  'Europe/Dublin': 'ireland, irish',
  'Europe/Berlin': 'germany, german, munich, frankfurt, hamburg',
  'Europe/Paris': 'france, french',
  'Europe/Madrid': 'spain, barcelona',
  'Europe/Rome': 'italy, milan',
  'Europe/Kyiv': 'kyiv, ukraine',
  'Asia/Jerusalem': 'israel, tel aviv',
  'Asia/Kolkata': 'india, indian, kolkata, delhi, new delhi, mumbai, bangalore, bengaluru, hyderabad, pune',
  'Asia/Shanghai': 'china, beijing, shenzhen',
  'Asia/Tokyo': 'japan',
  'Asia/Seoul': 'korea',
  'Pacific/Auckland': 'nz, new zealand, wellington',
});

let known: Map<string, string> | undefined;

/** The zone of a city, a country or an IANA name, given in lower case. */
export function zoneOfPlace(place: string): string | undefined {
  known ??= new Map([
    ...Intl.supportedValuesOf('timeZone').flatMap((zone) => {
      const name = zone.toLowerCase();
      return [name, name.replace(/.*\//, '').replaceAll('_', ' ')].map((key) => [key, zone] as const);
    }),
    ...PLACES,
  ]);
  return known.get(place.replace(/\s+/g, ' '));
}

const inZone = (zone: string | undefined, certainty: Part['certainty'] = 'firm'): Part | null =>
  zone ? { when: { zone }, certainty } : null;

export const ZONE_NAME = anyOf(NAMES.keys());

/** These count only after a time of day. */
export const ZONE_RULES: Rule[] = [
  // "Central" may begin "Central Park", so a name that is also a word is weak without "time".
  rule(`(?:us )?(${ZONE_NAME})((?: standard| daylight| summer)? time)?`, ([name = '', time]) =>
    inZone(NAMES.get(name.replace(/\s+/, ' ')), time || name.length <= 4 ? 'firm' : 'weak'),
  ),
  rule(
    '(?:(?:utc|gmt)\\s?|(?=[+-]\\d\\d:?\\d\\d))([+−-])(0?\\d|1[0-4])(?::?([0-5]\\d))?',
    ([sign, hour, minute]) =>
      inZone(`${sign === '+' ? '+' : '-'}${pad(Number(hour))}:${pad(Number(minute))}`),
  ),
  rule('(?:in )?([a-z]{2,14}(?: [a-z]{2,14}){0,2}?) time', ([place = '']) => inZone(zoneOfPlace(place))),
  rule('([a-z]{3,10}/[a-z_/-]{3,30})', ([name = '']) => inZone(zoneOfPlace(name))),
  rule('(?:my|our|local) time', (_, { now }) => inZone(now.zone)),
];
