import { Laptop } from 'lucide-react';
import type { SyncStatus } from '../../../src-shared/records/sync';
import { datedProblem, lastHeard, lastSynced } from '../../../src-shared/rules/views/sync';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { SYNC_NOW } from '../../components/sync/sync-now';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { Loading } from '../../ui/controls/states';
import { capitalise } from '../../ui/format';
import { KEEPING } from './account';
import { Group, Setting, WorkButton } from './parts';
import { connectSync } from './sync-connect';
import { TokenForm } from './token-form';

async function stop(): Promise<void> {
  const agreed = await confirm({
    title: 'Stop syncing this computer?',
    body: 'It keeps everything that it has, and forgets the passphrase. Your other computers carry on.',
    verb: 'Stop syncing',
  });
  if (agreed) await act('sync.stop', {});
}

function Connected({ status, place }: { status: SyncStatus; place: string }) {
  const now = useNow();
  const { computers, keeping, remedy } = status;
  return (
    <>
      <Group title="Sync">
        <Setting
          name={lastSynced(status, now)}
          help={
            <>
              <div className="selectable">{place}</div>
              {keeping && remedy !== 'passphrase' && <div>The passphrase {KEEPING[keeping]}.</div>}
            </>
          }
          problem={datedProblem(status, now)}
        >
          <WorkButton run={() => SYNC_NOW.run()} busyLabel="Syncing…">
            Sync now
          </WorkButton>
          <Button onClick={() => void connectSync(place)}>
            {remedy === 'connect' ? 'Connect again…' : 'Change…'}
          </Button>
          <Button onClick={() => void stop()}>Stop…</Button>
        </Setting>
        {remedy === 'passphrase' && (
          <TokenForm
            service="your other computers"
            secret={{ label: 'Passphrase', placeholder: 'Enter the passphrase' }}
            connect={(passphrase, keeping) => call('sync.run', { passphrase, keeping }).then(() => null)}
          />
        )}
      </Group>
      {computers.length > 0 && (
        <Group title="Computers">
          {computers.map((computer) => (
            <div key={computer.id} className="setting">
              <Laptop className="muted" />
              <span className="grow sync-computer">{computer.name}</span>
              <span className="setting-help">{capitalise(lastHeard(computer, now))}</span>
            </div>
          ))}
          {computers.length === 1 && (
            <div className="setting setting-help">
              To add another, choose Sync in Settings › Connections there, and give the same place and
              passphrase.
            </div>
          )}
        </Group>
      )}
    </>
  );
}

export function SyncSettings() {
  const query = useRead('sync.status', {});
  const status = query.data;
  if (!status) return <Loading query={query} />;
  if (status.place !== null) return <Connected status={status} place={status.place} />;
  return (
    <Group title="Sync">
      <Setting
        name="Keep one list on all your computers"
        help="Changes travel encrypted, through a folder in Dropbox, iCloud Drive or Syncthing, or through a private git repository. There is no account."
      >
        <Button onClick={() => void connectSync()}>Set up sync…</Button>
      </Setting>
    </Group>
  );
}
