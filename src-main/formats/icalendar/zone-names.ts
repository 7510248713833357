// Outlook and others name a zone as Windows or a person would, and do not always define it in the file.
import { tzOffset } from '@date-fns/tz';
import cldr from 'cldr-core/supplemental/windowsZones.json';
import { zoneOfName } from '../../../src-shared/language/quick-add/zones';
import { foldLetters } from '../../../src-shared/text/fold';
import { isZone } from '../../../src-shared/time/moment';
import { remembered } from '../common/task-time';

/** The usual zone for each of Windows' names. */
const WINDOWS_ZONES = new Map(
  cldr.supplemental.windowsZones.mapTimezones
    .filter(({ mapZone }) => mapZone._territory === '001')
    .map(({ mapZone }) => [mapZone._other.toLowerCase(), mapZone._type]),
);
const ZONES = [...new Set(WINDOWS_ZONES.values())];
const AREAS = ['US', 'Canada', 'Europe', 'America', 'Asia', 'Australia', 'Africa', 'Pacific', 'Atlantic'];
const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'sv', 'pl', 'ru', 'ja', 'zh', 'ko'];
const OFFSET = /\(?\b(?:UTC|GMT)(?: ?([+\-−]) ?(\d\d?)(?:[:.]?([0-5]\d))?)?\b\)?/i;
const LONGEST_NAME = 120;

const SEASONS = [0, 6].map((month) => new Date(Date.UTC(new Date().getUTCFullYear(), month, 15)));
const offsetsOf = (zone: string) => SEASONS.map((date) => tzOffset(zone, date));
const changesClocks = (zone: string) => new Set(offsetsOf(zone)).size > 1;

const comparable = (name: string) => foldLetters(name).replace(/[^\p{L}\p{N}]/gu, '');

/** What ICU calls each zone in a language, such as “Pacific Time” or “Mitteleuropäische Sommerzeit”. */
const namesIn = remembered((language: string) =>
  ZONES.flatMap((zone) =>
    (['longGeneric', 'long'] as const).flatMap((timeZoneName) => {
      const format = new Intl.DateTimeFormat(language, { timeZone: zone, timeZoneName });
      return SEASONS.flatMap((date) => format.formatToParts(date))
        .filter(({ type }) => type === 'timeZoneName')
        .map(({ value }) => ({ name: comparable(value), zone }));
    }),
  ),
);

/** The zones that some words may mean, the likeliest first. */
function* zonesMeantBy(words: string): Generator<string> {
  const windowsName = words.toLowerCase().replace(/(?: (?:standard|daylight|summer))? time\b/, '');
  const windows = WINDOWS_ZONES.get(`${windowsName} standard time`) ?? WINDOWS_ZONES.get(windowsName);
  if (windows) yield windows;
  const phrases = words.split(/[,;/()]| - /).flatMap((phrase) => phrase.trim() || []);
  for (const place of phrases)
    yield* AREAS.map((area) => `${area}/${foldLetters(place).replaceAll(' ', '_')}`).filter(isZone);
  if (phrases[0] && phrases[0] !== words && / time$/i.test(phrases[0])) yield* zonesMeantBy(phrases[0]);
  const wanted = comparable(phrases[0] ?? '');
  for (const language of wanted ? LANGUAGES : []) {
    const zones = namesIn(language).flatMap(({ name, zone }) => (name === wanted ? zone : []));
    // Whoever names a time that has a summer form usually lives where the clocks change.
    yield* zones.filter(changesClocks);
    yield* zones;
  }
}

/** The offset that a name holds, as in “(UTC-03:00) Brasilia”, in the form of a zone such as “-03:00”. */
export function offsetIn(name: string): string | undefined {
  const [written = '', sign, hours = '0', minutes = '00'] = OFFSET.exec(name) ?? [];
  if ((!sign && !written.startsWith('(')) || Number(hours) > 14) return undefined;
  return `${sign && sign !== '+' ? '-' : '+'}${hours.padStart(2, '0')}:${minutes}`;
}

/**
 * The zone for a name such as “W. Europe Standard Time”, “(UTC+01:00) Amsterdam, Berlin” or “GMT+0530”. An offset
 * beside other words is that of winter, so by itself it settles only a zone whose clocks never change.
 */
export function zoneCalled(name: string): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  if (/^tzone:\/\/Microsoft\/Utc$/i.test(name)) return 'UTC';
  const exact = WINDOWS_ZONES.get(name.toLowerCase()) ?? zoneOfName(name);
  if (exact) return exact;
  const fixed = offsetIn(name);
  // Outlook numbers the zones that share a name.
  const words = (fixed ? name.replace(OFFSET, '') : name).replace(/(?<=time) \d$/i, '').trim();
  const fits = (zone: string) => !fixed || Math.min(...offsetsOf(zone)) === offsetsOf(fixed)[0];
  for (const zone of zonesMeantBy(words))
    if (fits(zone)) return new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  return words === '' || !ZONES.filter(fits).some(changesClocks) ? fixed : undefined;
}
