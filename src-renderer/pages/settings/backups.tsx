import { useState } from 'react';
import { messageOf } from '../../../src-shared/errors';
import {
  BACKUP_KINDS,
  describeContents,
  formatSize,
  RESTORE_IS_SYNCED,
  SYNC_STOPPED,
  type Backup,
} from '../../../src-shared/records/backups';
import { currentMoment, useDesktopStatus, useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { formatToSecond } from '../../ui/format';
import { showToast } from '../../ui/toast';
import { showBackup } from './backup-contents';
import { Group, Setting } from './parts';

const SHOWN_AT_FIRST = 3;

const dateOf = ({ at }: Backup) => formatToSecond(at, currentMoment());

async function restore(backup: Backup): Promise<void> {
  const result = await act('backups.restore', { id: backup.id });
  if (!result) return;
  const { previous, keptAt, stoppedSync } = result;
  const damaged = keptAt ? `. The damaged store is kept as ${keptAt}` : '';
  showToast({
    text: `Restored backup ${backup.id}, of ${dateOf(backup)}${damaged}${stoppedSync ? `. ${SYNC_STOPPED}` : ''}`,
    undoes: previous ? () => void restore(previous) : undefined,
    actions: previous ? [{ label: 'Undo', run: () => void restore(previous) }] : [],
  });
}

export function Backups() {
  const { data: backups, error } = useRead('backups.list', {});
  const { dataFolder } = useDesktopStatus();
  const [busy, setBusy] = useState<Backup['id'] | 'new' | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const shown = backups?.slice(0, showsAll ? undefined : SHOWN_AT_FIRST) ?? [];
  const hidden = (backups?.length ?? 0) - shown.length;

  async function backUp() {
    setBusy('new');
    if (await act('backups.create', {})) showToast({ text: 'Backed up' });
    setBusy(null);
  }

  const isSynced = Boolean(useRead('sync.status', {}).data?.place);

  async function askToRestore(backup: Backup) {
    const title = `Go back to backup ${backup.id}, of ${dateOf(backup)}?`;
    const body = `Your todos, reminders, lists and settings become what they were then. Tend backs up the present state first, so you can come back to it.${isSynced ? ` ${RESTORE_IS_SYNCED}` : ''}`;
    if (!(await confirm({ title, body, verb: 'Restore', danger: true }))) return;
    setBusy(backup.id);
    await restore(backup);
    setBusy(null);
  }

  return (
    <Group title="Backups">
      <Setting
        name={backups?.length === 0 ? 'No backups yet' : 'Automatic backups'}
        help="Tend makes and checks one every day, and before an upgrade, a restore or emptying Trash."
        problem={error && `The backups cannot be listed. ${messageOf(error)}`}
      >
        <Button disabled={busy !== null} onClick={() => void backUp()}>
          {busy === 'new' ? 'Backing up…' : 'Back up now'}
        </Button>
      </Setting>
      {shown.map((backup) => (
        <Setting
          key={backup.path}
          name={dateOf(backup)}
          help={
            <>
              <div>{`Backup ${backup.id} · ${BACKUP_KINDS[backup.kind]} · ${formatSize(backup.bytes)}`}</div>
              <div>{describeContents(backup)}</div>
            </>
          }
        >
          <Button
            aria-label={`Look inside backup ${backup.id}`}
            disabled={busy !== null}
            onClick={() => void showBackup(backup.id, dateOf(backup))}
          >
            Look inside…
          </Button>
          <Button
            aria-label={`Restore backup ${backup.id}, ${dateOf(backup)}, ${BACKUP_KINDS[backup.kind]}`}
            disabled={busy !== null}
            onClick={() => void askToRestore(backup)}
          >
            {busy === backup.id ? 'Restoring…' : 'Restore…'}
          </Button>
        </Setting>
      ))}
      {hidden > 0 && (
        <Setting name={`${hidden} older`}>
          <Button onClick={() => setShowsAll(true)}>Show all</Button>
        </Setting>
      )}
      <Setting name="Data folder" help={<span className="selectable">{dataFolder}</span>} />
    </Group>
  );
}
