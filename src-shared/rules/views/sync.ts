import type { SyncComputer, SyncCounts, SyncPreview, SyncStatus } from '../../records/sync';
import { ago } from '../../time/ago';
import type { Moment } from '../../time/moment';
import { plural } from '../../text';

export const countsSentence = ({ sent, received }: SyncCounts): string =>
  sent + received === 0
    ? 'Nothing to send or receive.'
    : `Sent ${plural(sent, 'record')} and received ${received.toLocaleString('en-US')}.`;

export const lastSynced = ({ syncedAt }: Pick<SyncStatus, 'syncedAt'>, now: Moment): string =>
  syncedAt ? `Last synced ${ago(syncedAt, now)}` : 'Not synced yet';

export const lastHeard = ({ isThis, heardAt }: SyncComputer, now: Moment): string =>
  isThis ? 'this computer' : `last heard ${ago(heardAt, now)}`;

export const datedProblem = (
  { problem, problemSince }: Pick<SyncStatus, 'problem' | 'problemSince'>,
  now: Moment,
  subject = 'Sync',
): string | null =>
  problem && problemSince && `${subject} began to fail ${ago(problemSince, now)}. ${problem}`;

/** A file that is still on its way, or a short time offline, passes by itself. */
const PATIENCE_MS = 15 * 60_000;

type Health = Pick<SyncStatus, 'problem' | 'problemSince'> & { remedy: string | null };

/** The problems of syncing with computers and with the phone, once they have lasted or if only the user can mend them. */
export function lastingProblems(
  sync: Health | undefined,
  phone: Health | undefined,
  now: Moment,
): { section: string; problem: string }[] {
  const all = [
    { section: 'Sync', subject: 'Sync', status: sync },
    { section: 'Phone', subject: 'Sync with the phone', status: phone },
  ];
  return all.flatMap(({ section, subject, status }) => {
    if (!status?.problemSince) return [];
    const hasLasted = Math.abs(Date.parse(now.instant) - Date.parse(status.problemSince)) >= PATIENCE_MS;
    const problem = (hasLasted || status.remedy) && datedProblem(status, now, subject);
    return problem ? { section, problem } : [];
  });
}

export const PASSPHRASE_WARNING =
  'The passphrase cannot be recovered, and each computer needs it. Keep it in your password manager.';

/** What connecting would do, in sentences. */
export function previewSentences({
  isNew,
  computers,
  incoming,
  outgoing,
  same,
  renumbered,
}: SyncPreview): string[] {
  const items = (count: number) => plural(count, 'item');
  const users =
    computers.length > 0 ? `It is in use by ${new Intl.ListFormat('en-GB').format(computers)}.` : '';
  return [
    isNew ? 'No computer uses this place yet.' : users,
    incoming > 0 && `${items(incoming)} will come to this computer.`,
    outgoing > 0 && `${items(outgoing)} from this computer will be sent there, encrypted.`,
    same > 0 && `${items(same)} that both hold will be merged, not doubled.`,
    renumbered > 0 &&
      `${items(renumbered)} on this computer will get another id, because one id must mean one item on every computer.`,
    !isNew && outgoing + same > 0 && 'Tend makes a backup first.',
  ].filter((sentence): sentence is string => Boolean(sentence));
}
