import { useRead } from '../../api/queries';
import { Button } from '../../ui/controls/buttons';
import { goTo } from '../../ui/place';
import { Group, Setting } from './parts';

const GAINS = {
  Sync: 'Keep one list on all your computers',
  Phone: 'See, add and be reminded of items on your phone',
};

/** These sections join the index of Settings once they are set up. Until then, Connections offers them. */
export function useUnusedDevices(): (keyof typeof GAINS)[] {
  const sync = useRead('sync.status', {}).data;
  const phone = useRead('phone.status', {}).data;
  const capturesMail = useRead('mail.status', {}).data?.capture.isOn;
  const isUsed = { Sync: sync?.place, Phone: phone?.account ?? phone?.carriedBy ?? capturesMail };
  return (['Sync', 'Phone'] as const).filter((name) => !isUsed[name]);
}

export function Devices() {
  return useUnusedDevices().map((name) => (
    <Group key={name} title={name}>
      <Setting name={GAINS[name]}>
        <Button aria-label={`Set up ${name}`} onClick={() => goTo('settings', name)}>
          Set up…
        </Button>
      </Setting>
    </Group>
  ));
}
