import { useState } from 'react';
import type { CalendarStatus } from '../../../src-shared/records/calendar';
import type { Settings } from '../../../src-shared/records/settings';
import { unreadInWords } from '../../../src-shared/rules/views/meetings';
import { call, desktop } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { ago } from '../../../src-shared/time/ago';
import { Problem } from '../../ui/controls/states';
import { useAttempt } from '../../ui/controls/use-attempt';
import { showToast } from '../../ui/toast';
import { Group, Offer, saveSettings, Setting, TimeField, WorkButton } from './parts';

async function remove({ id, name, path }: CalendarStatus) {
  const body = `Tend forgets its ${path ? 'meetings' : 'address and its meetings'}. The calendar itself is not changed.`;
  if (await confirm({ title: `Remove ${quote(name)}?`, body, verb: 'Remove', danger: true }))
    await act('calendar.remove', { id });
}

function Calendar({ calendar }: { calendar: CalendarStatus }) {
  const now = useNow();
  const { name, path, readAt, problem, unread } = calendar;
  return (
    <Setting
      name={name}
      help={
        <>
          Read {ago(readAt, now)}
          {path ? ` from ${path}` : '. Its address is in the system keychain.'}
          {unread.count > 0 && <div>{unreadInWords(calendar)}</div>}
        </>
      }
      problem={problem && `${problem} Tend shows the last good copy.`}
    >
      <WorkButton run={() => act('calendar.refresh', {})} busyLabel="Reading…">
        Refresh
      </WorkButton>
      <Button aria-label={`Remove ${name}`} onClick={() => void remove(calendar)}>
        Remove…
      </Button>
    </Setting>
  );
}

function AddCalendar({ isFirst }: { isFirst: boolean }) {
  const [address, setAddress] = useState('');
  const { busy, problem, attempt } = useAttempt();
  const add = (adding: () => Promise<CalendarStatus>) =>
    attempt(async () => {
      showToast({ text: `Added ${quote((await adding()).name)}` });
      setAddress('');
    });

  async function chooseFile() {
    const path = await desktop('choosePath', 'file');
    if (path) add(() => call('calendar.addFile', { path }));
  }

  return (
    <form
      className="setting"
      onSubmit={(event) => {
        event.preventDefault();
        add(() => call('calendar.subscribe', { address }));
      }}
    >
      {isFirst && (
        <p className="setting-help">
          Use Google’s “Secret address in iCal format”, the ICS link of a published Outlook calendar, or
          iCloud’s public link. Tend only reads it.
        </p>
      )}
      <input
        className="field grow"
        type="password"
        autoComplete="off"
        aria-label="Calendar address"
        placeholder={isFirst ? 'Paste an ICS address' : 'Paste another ICS address'}
        value={address}
        onChange={(event) => setAddress(event.target.value)}
      />
      <Button type="submit" look="primary" disabled={busy || address === ''}>
        {busy ? 'Reading…' : 'Subscribe'}
      </Button>
      <Button disabled={busy} onClick={() => void chooseFile()}>
        Add an ICS file…
      </Button>
      <Problem>{problem}</Problem>
    </form>
  );
}

export function CalendarSettings({ settings: { workingHours } }: { settings: Settings }) {
  const calendars = useRead('calendar.list', {}).data;
  if (!calendars) return null;
  const hour = (edge: 'from' | 'to', label: string) => (
    <TimeField
      label={label}
      value={workingHours[edge]}
      onChange={(time) => saveSettings({ workingHours: { ...workingHours, [edge]: time } })}
    />
  );
  return (
    <Group title="Calendars">
      {calendars.map((calendar) => (
        <Calendar key={calendar.id} calendar={calendar} />
      ))}
      {calendars.length === 0 ? (
        <Offer group="Calendars" gain="Today shows your meetings and the free time left">
          <AddCalendar isFirst />
        </Offer>
      ) : (
        <AddCalendar isFirst={false} />
      )}
      {calendars.length > 0 && (
        <Setting name="Working hours" help="Free time is what meetings leave of these.">
          {hour('from', 'Work starts')}
          <span className="muted">to</span>
          {hour('to', 'Work ends')}
        </Setting>
      )}
    </Group>
  );
}
