import { AppError } from '../../../../src-shared/errors';
import {
  BACKUP_ITEM_STATES,
  BACKUP_KINDS,
  describeContents,
  formatSize,
  type Backup,
  type DescribedBackup,
  RESTORE_IS_SYNCED,
  SYNC_STOPPED,
  type Restored,
} from '../../../../src-shared/records/backups';
import { isUnusable } from '../../../kernel/store/failures';
import { wholeNumber } from '../support/arguments';
import type { CommandGroup } from '../support/command-group';
import { columns } from '../support/output';

/** Listing and restoring read the backups' folder and not the store, which may be the very thing that is broken. */
export const backupCommands: CommandGroup = (program, { connection, output, env }) => {
  async function loadBackups() {
    const [{ listBackups }, { systemClock }, { localOf }, { describeBackup }] = await Promise.all([
      import('../../../kernel/store/backups'),
      import('../../../kernel/core/clock'),
      import('../../../../src-shared/time/moment'),
      import('../../../features/backups/describe'),
    ]);
    const now = systemClock(env)();
    const dateOf = ({ at }: Backup) => localOf(at, now.zone).replace('T', ' ') + at.slice(16, 19);
    return { now, dateOf, list: () => listBackups(connection.home).map(describeBackup) };
  }

  program
    .command('backups')
    .description('list the backups, newest first')
    .option('--now', 'make one first')
    .action(async ({ now }: { now?: boolean }) => {
      if (now) await connection.call('backups.create', {});
      const { list, dateOf } = await loadBackups();
      const backups = list();
      const cells = (one: DescribedBackup) => [
        String(one.id),
        dateOf(one),
        BACKUP_KINDS[one.kind],
        formatSize(one.bytes),
        describeContents(one),
      ];
      output.print(
        backups,
        () => columns(backups.map(cells)),
        'No backups yet. Make one with: tend backups --now',
      );
    });

  program
    .command('search-backup')
    .description('look into a backup without restoring it')
    .argument('<number>', 'as “tend backups” shows it', wholeNumber)
    .argument('[words...]', 'what to look for')
    .option('--limit <count>', 'the most to show', wholeNumber)
    .action(async (id: number, words: string[], { limit }: { limit?: number }) => {
      const found = await connection.call('backups.search', { id, text: words.join(' '), limit });
      const { items, total } = found;
      output.print(found, () =>
        total === 0
          ? [`Nothing was found in backup ${id}.`]
          : [
              ...columns(
                items.map((item) => [item.id, BACKUP_ITEM_STATES[item.state], item.title, item.excerpt]),
              ),
              ...(total > items.length
                ? [`There are ${total - items.length} more. Add words, or --limit.`]
                : []),
              `To take one: tend take-from-backup ${id} ID`,
            ],
      );
    });

  program
    .command('take-from-backup')
    .description('bring one item back from a backup, and change nothing else')
    .argument('<number>', 'as “tend backups” shows it', wholeNumber)
    .argument('<id>', 'as “tend search-backup” shows it')
    .action(async (id: number, item: string) => {
      const taken = await connection.call('backups.take', { id, item });
      output.print(taken, () => [
        `Recovered ${taken.state === 'changed' ? 'a copy of ' : ''}“${taken.title}” as ${taken.id}. To reverse this: tend undo`,
      ]);
    });

  program
    .command('restore-backup')
    .description('go back to a backup, after backing up the present state')
    .argument('<number>', 'as “tend backups” shows it', wholeNumber)
    .option('--yes', 'confirm it')
    .action(async (id: number, { yes }: { yes?: boolean }) => {
      const { now, dateOf } = await loadBackups();
      const backup = (await import('../../../features/backups/stage')).findBackup(connection.home, id);
      if (!yes) {
        // A store that cannot be used has no sync to speak of, and can still be restored.
        const sync = await connection.call('sync.status', {}).catch(() => null);
        const reach = sync?.place ? ` ${RESTORE_IS_SYNCED}` : '';
        const question = `This puts everything back as it was on ${dateOf(backup)}.${reach} Add --yes to do it.`;
        throw new AppError('needs-answer', question);
      }
      const result = await connection
        .call('backups.restore', { id })
        .catch(async (error: unknown): Promise<Restored> => {
          if (!isUnusable(error)) throw error;
          await connection.close();
          return (await import('../../../features/backups/recover')).recover(connection.home, id, now);
        });
      output.print(result, () => [
        `Restored the backup of ${dateOf(backup)}.`,
        result.previous
          ? `To reverse this: tend restore-backup ${result.previous.id} --yes`
          : `The store that could not be used is kept as ${result.keptAt}`,
        ...(result.stoppedSync ? [SYNC_STOPPED] : []),
      ]);
    });
};
