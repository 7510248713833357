import { isWebUrl } from '../../../src-shared/text/links';
import { shorten } from '../../../src-shared/text';
import { propertyIn, type Part } from './parts';

const LONGEST_TITLE = 200;
const ADDRESS = /https?:\/\/[^\s<>"\\]{1,2000}/gi;
/** Properties that hold nothing but the link of a call. */
const CALL_PROPERTIES = ['x-google-conference', 'x-microsoft-skypeteamsmeetingurl', 'conference'];
/** The pages that join a call. An invitation also links to the same services' help and options. */
const CALL =
  /^https?:\/\/(?:[\w-]+\.){0,3}(?:meet\.google\.com\/|zoom(?:gov)?\.(?:us|com)\/(?:j|my|w|s)\/|teams\.(?:microsoft\.(?:com|us)|live\.com)\/(?:l\/meetup-join|meet)\/|webex\.com\/(?:meet\/|join\/|[\w-]+\/j\.php)|whereby\.com\/|meet\.jit\.si\/|facetime\.apple\.com\/join|chime\.aws\/\d|app\.slack\.com\/huddle\/)/i;

/** A property's text on one line. */
export const textIn = (part: Part, name: string): string =>
  (propertyIn(part, name)?.texts.join(', ') ?? '').replace(/\s+/g, ' ').trim();

const says = (event: Part, name: string, value: string) => textIn(event, name).toUpperCase() === value;

const addressesIn = (event: Part, names: string[]) =>
  names
    .flatMap((name) => textIn(event, name).match(ADDRESS) ?? [])
    .map((address) => address.replaceAll('&amp;', '&').replace(/[.,;)\]]{1,5}$/, ''))
    .filter(isWebUrl);

/** A known service comes first. Another address counts only as the place, since notes link to anything. */
export const linkOf = (event: Part): string | null =>
  addressesIn(event, CALL_PROPERTIES)[0] ??
  addressesIn(event, ['location', 'url', 'description']).find((address) => CALL.test(address)) ??
  addressesIn(event, ['location']).find((address) => textIn(event, 'location').startsWith(address)) ??
  null;

export const titleOf = (event: Part): string => shorten(textIn(event, 'summary'), LONGEST_TITLE) || 'Busy';

export const isFree = (event: Part): boolean =>
  says(event, 'transp', 'TRANSPARENT') || says(event, 'x-microsoft-cdo-busystatus', 'FREE');

/** Outlook keeps a cancelled meeting as confirmed, marks it free and changes its title. */
export const isCancelled = (event: Part): boolean =>
  says(event, 'status', 'CANCELLED') || (isFree(event) && /^Cancell?ed: /.test(titleOf(event)));

/** Google names a person's main calendar by their mail address, which is the only clue to who the user is. */
export const isDeclined = ({ properties }: Part, calendarName: string): boolean =>
  properties.some(
    ({ name, parameters, raw }) =>
      name === 'attendee' &&
      parameters.partstat === 'DECLINED' &&
      raw.toLowerCase() === `mailto:${calendarName.toLowerCase()}`,
  );
