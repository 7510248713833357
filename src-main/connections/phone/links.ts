import type { Due } from '../../../src-shared/time/day';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import type { Fields } from './wanted';

/** What a round needs of every link. The rest is read only where something has changed. */
export interface LinkHead {
  href: string;
  collection: string;
  /** Null until the server has shown this version. Such a task is sent again if it is absent, and closes nothing. */
  etag: string | null;
  /** The uid of the record. It is null for a task that Tend leaves alone. */
  record: string | null;
  /** Which turn of a repeat the task is. It is `SERIES` for a task with a rule of its own, and otherwise empty. */
  turn: string;
  /** The task is gone, and is not to be sent again for now. */
  missing: number;
  /** Why Tend leaves the task alone, if the user should know. */
  problem: string | null;
  /** The digest of `agreed`. */
  digest: string;
}

/** Ties a task on the server to a record. Each side is compared with its own past, so neither is changed by the other's limits. */
export interface Link extends Omit<LinkHead, 'digest'> {
  /** The task's UID. */
  task: string;
  /** The task as it was last read or written. */
  text: string;
  /** The record's fields as of then. */
  agreed: Fields | null;
}

/** What a link says once its task has been merged. */
export type Outcome = Pick<Link, 'record' | 'turn' | 'agreed'>;

export const SERIES = 'series';
export const isTurn = (turn: string): boolean => turn !== '' && turn !== SERIES;

/** When the schedule puts the turn with this name. */
export const scheduledOf = (turn: string): Due =>
  turn
    .replace(/n\d+$/, '')
    .replace(/^(\d{4})(\d\d)/, '$1-$2-')
    .replace(/T(\d\d)/, 'T$1:');

/** The values of a link's `missing`. A held task waits for the user's answer, and a skipped turn for its own time. */
export const HELD = 1;
export const SKIPPED = 2;

const HEAD = 'href, collection, etag, record, turn, missing, problem, digest';
/** The addresses of the task lists that have been read in full since they were chosen. */
const READ = 'phone.read';

export const linkHeads = (store: Store): LinkHead[] => store.all(`SELECT ${HEAD} FROM phone_links`);

export const linksOf = (store: Store, record: string): LinkHead[] =>
  store.all(`SELECT ${HEAD} FROM phone_links WHERE record = :record`, { record });

export function linkAt(store: Store, href: string): Link | undefined {
  const row = store.get<Omit<Link, 'agreed'> & { agreed: string }>(
    'SELECT * FROM phone_links WHERE href = :href',
    { href },
  );
  return row && { ...row, agreed: JSON.parse(row.agreed) as Fields | null };
}

export function saveLink(store: Store, link: Link): void {
  store.run(
    `REPLACE INTO phone_links
     VALUES (:href, :collection, :etag, :record, :turn, :missing, :problem, :digest, :task, :agreed, :text)`,
    { ...link, agreed: JSON.stringify(link.agreed), digest: digest(link.agreed) },
  );
}

export const dropLink = (store: Store, href: string) =>
  void store.run('DELETE FROM phone_links WHERE href = :href', { href });

export const markMissing = (store: Store, href: string, missing: number) =>
  void store.run('UPDATE phone_links SET missing = :missing WHERE href = :href', { href, missing });

export const listsRead = (store: Store): string[] => store.recall<string[]>(READ) ?? [];
export const noteListsRead = (store: Store, urls: string[]) => store.remember(READ, urls);

/** Forgets all that is known of the other task lists. Their tasks stay on the server. */
export function keepLinksIn(store: Store, urls: string[]): void {
  store.run('DELETE FROM phone_links WHERE collection NOT IN (SELECT value FROM json_each(:urls))', {
    urls: JSON.stringify(urls),
  });
  noteListsRead(
    store,
    listsRead(store).filter((url) => urls.includes(url)),
  );
}
