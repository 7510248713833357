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
