import { shorten } from '../../../src-shared/text';
import { propertyIn, type Part } from './parts';

const LONGEST_TITLE = 200;
/**
 * What Outlook puts before the title of a cancelled or a declined meeting, in the language of the mailbox. No
 * property tells such a meeting from one that is merely free, and no standard lists these words. A mail filter's tag
 * or a forward's prefix may come first.
 */
const CALLED_OFF = new RegExp(
  `(?:^|[\\]:] )(?:${[
    'cancell?ed(?: event)?|cancelad[oa]|ann?ul+(?:ée?|at[oa]?|eret|owan[oea])|abgesagt|storniert|geannuleerd',
    'inställt|inställd|avbokat|avbokad|a[fv]lyst|peruutettu|peruttu|odwołan[oe]|zrušen[oéá]|otkazano|lemondva|[iİ]ptal edildi',
    'отменено|отменена|скасовано|ακυρώθηκε|בוטל|dibatalkan|đã hủy|キャンセル(?:済み)?|取り消し|已取消|취소됨',
    'declined|abgelehnt|refusée?|rechazad[oa]|recusad[oa]|rifiutat[oa]|geweigerd|afgewezen|avböjt|a[fv]slå(?:et|tt)',
    'hylätty|odrzucon[oe]|odmítnuto|elutasítva|reddedildi|отклонено|відхилено|辞退|已拒绝|已拒絕|거절됨',
  ].join('|')}) ?[:：]`,
  'iu',
);

/** A property's text on one line. */
export const textIn = (part: Part, name: string): string =>
  (propertyIn(part, name)?.texts.join(', ') ?? '').replace(/\s+/g, ' ').trim();

const says = (event: Part, name: string, value: string) => textIn(event, name).toUpperCase() === value;

export const titleOf = (event: Part): string => shorten(textIn(event, 'summary'), LONGEST_TITLE) || 'Busy';

const isShownAs = (event: Part, status: string) => says(event, 'x-microsoft-cdo-busystatus', status);

export const isOutOfOffice = (event: Part): boolean => isShownAs(event, 'OOF');

export const isFree = (event: Part): boolean =>
  !isOutOfOffice(event) &&
  (says(event, 'transp', 'TRANSPARENT') || isShownAs(event, 'FREE') || isShownAs(event, 'WORKINGELSEWHERE'));

/** Outlook keeps a cancelled or declined meeting as confirmed, marks it free and changes its title. */
export const isCancelled = (event: Part): boolean =>
  says(event, 'status', 'CANCELLED') || (isFree(event) && CALLED_OFF.test(titleOf(event).normalize()));

/** Google names a person's main calendar by their mail address, which is the only clue to who the user is. */
export const isDeclined = ({ properties }: Part, calendarName: string): boolean =>
  properties.some(
    ({ name, parameters, raw }) =>
      name === 'attendee' &&
      parameters.partstat === 'DECLINED' &&
      raw.toLowerCase() === `mailto:${calendarName.toLowerCase()}`,
  );
