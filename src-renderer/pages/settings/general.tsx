import { LATEST_DAY_END, type Settings } from '../../../src-shared/records/settings';
import { useDesktopStatus } from '../../api/queries';
import { EditableText } from '../../ui/controls/editable-text';
import { formatTime } from '../../../src-shared/time/date-words';
import { Select } from '../../ui/controls/select';
import { HotkeyProblem } from '../../ui/controls/hotkey-problem';
import { HotkeyField } from './hotkey-field';
import { Group, saveSettings, Setting, Switch, TimeField } from './parts';

const THEMES = { system: 'Same as the system', light: 'Light', dark: 'Dark' };

const TRAY_COUNTS = {
  today: 'Everything in Today',
  overdue: 'What is overdue',
  approvals: 'What waits in Approvals',
  todos: 'All open todos',
  nothing: 'Nothing',
};

export function General({ settings }: { settings: Settings }) {
  const { loginProblem, trayProblem } = useDesktopStatus();
  return (
    <Group title="The app">
      <Setting name="Quick-add hotkey" help="Works in any app. Click it to change it.">
        <HotkeyField hotkey={settings.hotkey} />
        <HotkeyProblem />
      </Setting>
      <Setting name="Appearance">
        <Select
          label="Appearance"
          value={settings.theme}
          options={THEMES}
          onChange={(theme) => void saveSettings({ theme })}
        />
      </Setting>
      <Setting name="The tray number counts">
        <Select
          label="The tray number counts"
          value={settings.trayCount}
          options={TRAY_COUNTS}
          onChange={(trayCount) => void saveSettings({ trayCount })}
        />
      </Setting>
      <Setting name="My day ends at" help="Until then, today is still today and its items are not overdue.">
        <Select
          label="My day ends at"
          value={String(settings.dayEndsAt)}
          options={Object.fromEntries(
            Array.from({ length: LATEST_DAY_END + 1 }, (_, hour) => [
              hour,
              hour === 0 ? 'Midnight' : formatTime(`0${hour}:00`),
            ]),
          )}
          onChange={(hour) => void saveSettings({ dayEndsAt: Number(hour) })}
        />
      </Setting>
      <Switch
        name="Start at login"
        problem={loginProblem}
        on={settings.startAtLogin}
        onChange={(startAtLogin) => saveSettings({ startAtLogin })}
      />
      {trayProblem && <Setting name="Tray icon" problem={trayProblem} />}
    </Group>
  );
}

export function Notifications({ settings: { notifications, quietHours } }: { settings: Settings }) {
  const { notificationProblem } = useDesktopStatus();
  return (
    <Group title="Notifications">
      <Switch
        name="Notify me"
        help="Once for each overdue item and timed reminder."
        problem={notificationProblem}
        on={notifications}
        onChange={(on) => saveSettings({ notifications: on })}
      />
      <Switch
        name="Quiet hours"
        help="Notifications wait until they end."
        on={quietHours !== null}
        onChange={(on) => saveSettings({ quietHours: on ? { from: '22:00', to: '08:00' } : null })}
      >
        {quietHours && (
          <>
            <TimeField
              label="Quiet from"
              value={quietHours.from}
              onChange={(from) => saveSettings({ quietHours: { ...quietHours, from } })}
            />
            to
            <TimeField
              label="Quiet until"
              value={quietHours.to}
              onChange={(to) => saveSettings({ quietHours: { ...quietHours, to } })}
            />
          </>
        )}
      </Switch>
    </Group>
  );
}

export function Guidelines({ settings }: { settings: Settings }) {
  return (
    <Group title="Priority guidelines">
      <div className="setting">
        <p className="setting-help">
          A new item takes the level of the line that names its kind: review requests, assigned issues, active
          PRs, draft PRs, workstreams, processes, incidents, exploration, cleanup or follow-ups.
        </p>
        <EditableText
          label="Priority guidelines"
          className="field guidelines"
          multiline
          value={settings.guidelines}
          onSave={(guidelines) => saveSettings({ guidelines })}
        />
      </div>
    </Group>
  );
}
