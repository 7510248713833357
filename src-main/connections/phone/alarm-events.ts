// Writes timed items, one way, as events that ring on a phone whose account cannot carry tasks.
//
// An event's UID is also its file name, and names its item, its time and a digest of its title. One listing
// therefore shows what is missing and what is out of date, on any computer and with nothing stored. An event is
// never edited: a change makes a new one and removes the old. The UID ends in random letters, because
// Nextcloud may refuse one that is in its trash.
import { hash, randomUUID } from 'node:crypto';
import { AppError } from '../../../src-shared/errors';
import type { Domain } from '../../../src-shared/records';
import type { Moment } from '../../../src-shared/time/moment';
import { ALARM_UID_PREFIX, alarmEventText, holdsOnlyEvent } from '../../formats/icalendar/alarm-event';
import { deletedUids } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';
import { pacer } from '../../platform/pace';
import { alarmsOf, hasExpired, type Alarm } from './alarm-times';
import { hrefIn } from './caldav/addresses';
import type { CalDav } from './caldav/client';
import { Refused } from './caldav/request';

/** After this many refusals in one round, it is the calendar that refuses and not an event. */
const MOST_REFUSALS = 3;
const OWN_NAME = new RegExp(`/((${ALARM_UID_PREFIX}([\\da-f-]{36})-(\\d+)-[\\da-f]{8})-[\\da-f]{8})\\.ics$`);

interface OwnEvent {
  href: string;
  uid: string;
  /** The UID without its random end. */
  key: string;
  itemUid: string;
  at: number;
}

const keyOf = ({ itemUid, title, at }: Alarm) =>
  `${ALARM_UID_PREFIX}${itemUid}-${at / 1000}-${hash('sha256', title).slice(0, 8)}`;

function ownEvents(listing: Map<string, string>): OwnEvent[] {
  return [...listing.keys()].sort().flatMap((href) => {
    const [, uid, key = '', itemUid = '', seconds] = OWN_NAME.exec(href) ?? [];
    return uid ? [{ href, uid, key, itemUid, at: Number(seconds) * 1000 }] : [];
  });
}

/** It reads each event first, and removes it only if its UID is Tend's as well as its address. */
async function removeEvents(dav: CalDav, calendarUrl: string, events: OwnEvent[]): Promise<number> {
  const uids = new Map(events.map(({ href, uid }) => [href, uid]));
  const pause = pacer();
  let removed = 0;
  for (const { href, etag, text } of await dav.read(calendarUrl, [...uids.keys()])) {
    const uid = uids.get(href);
    if (uid && holdsOnlyEvent(text, uid) && (await dav.remove(href, etag)) === 'removed') removed++;
    await pause();
  }
  return removed;
}

/** Another store, such as an empty one, must not take away alarms that have yet to ring. */
function knowsItem(store: Store): (uid: string) => boolean {
  const sql = 'SELECT 1 FROM items WHERE uid = :uid UNION ALL SELECT 1 FROM purged WHERE uid = :uid';
  let undone: Set<string> | undefined;
  return (uid) =>
    store.get(sql, { uid }) !== undefined || (undone ??= new Set(deletedUids(store, 'items'))).has(uid);
}

export interface AlarmRound {
  dav: CalDav;
  store: Store;
  now: Moment;
  areas: readonly Domain[];
  calendar: { url: string; name: string };
}

/** Gives the number of events that it wrote or removed, the first alarm that was refused, and what it found there. */
export async function sendAlarms(round: AlarmRound) {
  const { dav, store, now, areas, calendar } = round;
  const listing = await dav.etags(calendar.url);
  if (!listing)
    throw new AppError(
      'not-found',
      `The calendar “${calendar.name}” is missing from the server, so your phone gets no alarms. Choose another one.`,
    );
  const missing = new Map((await alarmsOf(store, now, areas)).map((alarm) => [keyOf(alarm), alarm]));
  const unwanted = ownEvents(listing).filter(({ key }) => !missing.delete(key));

  const refusals: string[] = [];
  let written = 0;
  for (const [key, { title, at }] of missing) {
    // Some clients ring at once for an event that is already past.
    if (at < Date.parse(now.instant)) continue;
    const uid = `${key}-${randomUUID().slice(0, 8)}`;
    try {
      const text = alarmEventText(uid, title, at, now.instant);
      // Nothing can be at a random address, so a 412 is a refusal too.
      if ((await dav.put(hrefIn(calendar.url, `${uid}.ics`), text, null)) === 'changed')
        throw new Refused(412);
      written++;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (refusals.push(`“${title}” has no alarm in “${calendar.name}”. ${error.message}`) >= MOST_REFUSALS)
        break;
    }
  }

  const isKnown = knowsItem(store);
  const stale = unwanted.filter(({ at, itemUid }) => hasExpired(at, now) || isKnown(itemUid));
  return {
    sent: written + (await removeEvents(dav, calendar.url, stale)),
    problem: refusals[0] ?? null,
    listing,
  };
}

/** Takes all of Tend's events out of a calendar that is no longer used for alarms. */
export async function removeAlarms(dav: CalDav, calendarUrl: string): Promise<void> {
  const listing = await dav.etags(calendarUrl);
  if (listing) await removeEvents(dav, calendarUrl, ownEvents(listing));
}
