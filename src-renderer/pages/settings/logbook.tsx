import { plural } from '../../../src-shared/text';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { Group, saveSettings, Setting, Switch } from './parts';

const BODY = 'Its lines are deleted. Your todos and reminders stay as they are.';

async function clear() {
  if (await confirm({ title: 'Clear the Logbook?', body: BODY, verb: 'Clear', danger: true }))
    await act('logbook.clear', {}, 'Cleared the Logbook');
}

async function turnOff() {
  if (await confirm({ title: 'Turn the Logbook off?', body: BODY, verb: 'Turn off', danger: true }))
    await act('settings.update', { logbook: false }, 'Turned the Logbook off');
}

export function Logbook({ isOn }: { isOn: boolean }) {
  const lines = useRead('logbook.list', { limit: 0 }).data?.total ?? 0;
  return (
    <Group title="Logbook">
      <Switch
        name="Keep a Logbook"
        help="One line for everything that you complete. It stays after Trash has been emptied."
        on={isOn}
        onChange={(on) => (on ? saveSettings({ logbook: true }) : turnOff())}
      />
      {lines > 0 && (
        <Setting name={`It has ${plural(lines, 'line')}`}>
          <Button onClick={() => void clear()}>Clear the Logbook…</Button>
        </Setting>
      )}
    </Group>
  );
}
