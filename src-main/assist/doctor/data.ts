import Database from 'better-sqlite3';
import type { FolderPause, FolderStatus } from '../../../src-shared/contract/folder';
import type { Finding } from '../../../src-shared/rules/doctor/findings';
import type { Check } from '../../../src-shared/rules/doctor/report';
import { messageOf } from '../../../src-shared/errors';
import type { Instant } from '../../../src-shared/time/day';
import { listBackups } from '../../kernel/store/backups';
import { isUnusable, TOO_NEW } from '../../kernel/store/failures';
import { firstWriteAfter } from '../../kernel/store/past-values';
import type { Store } from '../../kernel/store/store';

const DAY_MS = 86_400_000;
/** The app backs up daily, so this leaves room for a weekend with the computer off. */
const MOST_DAYS_WITHOUT_BACKUP = 3;

const PAUSES: Record<FolderPause['reason'], Finding> = {
  away: 'folder-away',
  empty: 'folder-away',
  'other-tend': 'folder-other-tend',
  branch: 'folder-other-branch',
  detached: 'folder-other-branch',
  operation: 'folder-git-busy',
  locked: 'folder-git-busy',
  markers: 'folder-git-busy',
};

export function storeFailure(home: string, error: unknown): Check {
  const detail = messageOf(error);
  if (!isUnusable(error)) return { finding: 'store-unopened', detail };
  if (detail.includes(TOO_NEW)) return { finding: 'store-too-new', detail };
  return { finding: listBackups(home).length > 0 ? 'store-damaged' : 'store-damaged-no-backup', detail };
}

/** A backup was checked in full when it was made, so this only looks for one that was cut short or overwritten. */
function opensAsStore(path: string): boolean {
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { readonly: true });
    // Every version of the store has this table.
    db.prepare('SELECT count(*) FROM settings').get();
    return true;
  } catch {
    return false;
  } finally {
    db?.close();
  }
}

/** An old backup is no problem while nothing has changed since. Without a store, that cannot be known. */
export function checkBackup(home: string, now: Instant, store?: Store): Check {
  const daysSince = (at: Instant) => Math.floor((Date.parse(now) - Date.parse(at)) / DAY_MS);
  const [latest] = listBackups(home);
  if (latest && !opensAsStore(latest.path)) return { finding: 'backup-unreadable' };
  // A backup's time is cut to the second, and it holds the changes made earlier in that second.
  const until = latest?.at.replace('.000', '.999') ?? '';
  const unsaved = store && firstWriteAfter(store, until);
  if (unsaved && daysSince(unsaved) > MOST_DAYS_WITHOUT_BACKUP)
    return { finding: 'backup-overdue', days: daysSince(unsaved) };
  if (!latest) return { finding: 'backup-none' };
  const days = daysSince(latest.at);
  return days < 1 ? { finding: 'backup-today' } : { finding: 'backup-earlier', days };
}

export function checkFolder({ path, paused, conflictCopies, problem, git }: FolderStatus): Check {
  if (path === null) return { finding: 'not-set-up' };
  if (paused) return { finding: PAUSES[paused.reason], detail: paused.why };
  if (conflictCopies.length > 0) return { finding: 'folder-conflict-copies', detail: problem };
  if (problem) return { finding: 'folder-failing', detail: problem };
  return git?.problem
    ? { finding: 'folder-push-failing', detail: git.problem }
    : { finding: 'folder-current' };
}
