import type { Instant } from '../time/day';
import type { TokenKeeping } from './accounts';
import type { Domain } from './index';

/** A task list or a calendar on the CalDAV account. */
export interface PhoneCollection {
  url: string;
  name: string;
  holds: ('VTODO' | 'VEVENT')[];
}

/** A task list that Tend uses. One without an address has yet to be made. */
export interface PhoneTaskList {
  url: string | null;
  name: string;
  /** The id and title of the list of Tend that goes there. Both are null for the todos and reminders. */
  list: string | null;
  listTitle: string | null;
}

export interface PhoneStatus {
  /** It is null while this computer is not connected. */
  account: { url: string; user: string; keeping: TokenKeeping } | null;
  /** Items with no area go with either. */
  areas: Domain[];
  taskLists: PhoneTaskList[];
  /** The calendar that gets timed items as events. */
  alarms: { url: string; name: string } | null;
  /** The name of the computer that carries the phone, if that is another one. This one then runs no rounds. */
  carriedBy: string | null;
  /** When a round last ended without a problem. */
  syncedAt: Instant | null;
  /** What keeps rounds from finishing, or what the last one left alone, with its remedy. */
  problem: string | null;
  problemSince: Instant | null;
  /** What mends the problem, if that is done in Tend: the password, connecting again, or `phone.upload`. */
  remedy: 'password' | 'connect' | 'upload' | null;
}

/** What connecting would do. */
export interface PhonePreview {
  url: string;
  user: string;
  /** Everything on the account, from which the user may choose. */
  collections: PhoneCollection[];
  areas: Domain[];
  /** `leaving` has the title of every record that would be sent there, and `arriving` counts the open tasks that are new to Tend. */
  taskLists: (PhoneTaskList & { leaving: string[]; arriving: number })[];
  alarms: { url: string; name: string; leaving: string[] } | null;
}
