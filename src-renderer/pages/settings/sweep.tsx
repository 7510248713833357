import type { Settings } from '../../../src-shared/records/settings';
import { showPriorities } from '../../components/sweep/priorities';
import { Button } from '../../ui/controls/buttons';
import { Select } from '../../ui/controls/select';
import { Group, saveSettings, Setting, Switch, TimeField } from './parts';

const SCHEDULES = {
  'four-hours': 'Every four hours',
  day: 'Every day',
  week: 'Every week',
  never: 'Only when I ask',
};

export function Sweep({ settings: { autoSync, sweepEvery, sweepTime, todoReview } }: { settings: Settings }) {
  return (
    <Group title="Reminder sweep">
      <Setting name="Sweep">
        <Select
          label="Sweep"
          value={sweepEvery}
          options={SCHEDULES}
          onChange={(every) => void saveSettings({ sweepEvery: every })}
        />
        {(sweepEvery === 'day' || sweepEvery === 'week') && (
          <TimeField
            label="Sweep at"
            value={sweepTime}
            onChange={(time) => saveSettings({ sweepTime: time })}
          />
        )}
      </Setting>
      <Switch
        name="Close what is proven done"
        help="A ticked checklist, a finished todo, a parcel that has arrived. Off, these wait in Approvals too."
        on={autoSync}
        onChange={(on) => saveSettings({ autoSync: on })}
      />
      <Switch
        name="Review quiet todos"
        help="The weekly review asks about up to ten todos that you have not touched for 30 days."
        on={todoReview}
        onChange={(on) => saveSettings({ todoReview: on })}
      />
      <Setting name="Your priorities" help="The sweep never closes a reminder about one of them by itself.">
        <Button onClick={() => void showPriorities()}>Edit…</Button>
      </Setting>
    </Group>
  );
}
