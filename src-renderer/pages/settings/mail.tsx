import type { MailStatus } from '../../../src-shared/contract/mail';
import { WHAT_TEND_READS_IN_MAIL } from '../../../src-shared/text/mail';
import type { Settings } from '../../../src-shared/records/settings';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { scanMail } from '../../components/mail/scan';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { forgetFormDraft, useFormDraft } from '../../ui/controls/form-draft';
import { ago } from '../../../src-shared/time/ago';
import { Account } from './account';
import { saveSettings, Setting, Switch } from './parts';
import { TokenForm } from './token-form';

/** A bare server name means TLS. A whole address, such as imap://localhost:1143, says for itself. */
function urlOf(user: string, server: string): string {
  const [, scheme = 'imaps://', host = ''] = /^(\w+:\/\/)?(.*)$/.exec(server.trim()) ?? [];
  return `${scheme}${encodeURIComponent(user.trim())}@${host}`;
}

/** The user name and the server of an address, as they are typed. */
function partsOf(url: string): { user: string; server: string } {
  const address = URL.parse(url);
  if (!address) return { user: '', server: '' };
  const { protocol, username, host } = address;
  return {
    user: decodeURIComponent(username),
    server: protocol === 'imaps:' ? host : `${protocol}//${host}`,
  };
}

export function ConnectMail({ url }: { url: string }) {
  const [{ user, server }, edit] = useFormDraft('Mail', partsOf(url));
  async function connect(password: string | undefined, keeping: 'keychain' | 'memory') {
    const warning = await call('mail.connect', {
      url: urlOf(user, server),
      password: password ?? '',
      keeping,
    });
    forgetFormDraft('Mail');
    return warning;
  }
  return (
    <TokenForm
      service="your mail"
      secret={{ label: 'Mail password', placeholder: 'App password' }}
      connect={connect}
    >
      <p className="setting-help">{WHAT_TEND_READS_IN_MAIL}</p>
      <p className="setting-help">
        Gmail, iCloud and Yahoo need an app password. Outlook.com and Microsoft 365 need OAuth, so they do not
        work. Dropping an .eml file on this window needs no account.
      </p>
      <input
        className="field grow"
        required
        aria-label="Mail user name"
        placeholder="you@example.com"
        value={user}
        onChange={(event) => edit({ user: event.target.value })}
      />
      <input
        className="field grow"
        required
        aria-label="IMAP server"
        placeholder="imap.example.com"
        value={server}
        onChange={(event) => edit({ server: event.target.value })}
      />
    </TokenForm>
  );
}

export function CaptureSwitch({ status, problem }: { status: MailStatus; problem?: string | false | null }) {
  const { isOn, address } = status.capture;
  return (
    <Switch
      name="Add items by mailing them to yourself"
      help={
        <>
          Write to{' '}
          {address ? <b className="selectable">{address}</b> : 'your own address, with +tend before the @,'}{' '}
          from that account. The subject is read as quick-add, and the text becomes the notes. Save the
          address as a contact on your phone.
        </>
      }
      problem={problem}
      on={isOn}
      onChange={(on) => act('mail.switchCapture', { on })}
    />
  );
}

function Connected({ status, settings }: { status: MailStatus; settings: Settings }) {
  const now = useNow();
  const { consented, scannedAt } = status;
  const last = scannedAt ? `Last scanned ${ago(scannedAt, now)}.` : 'Not scanned yet.';
  const help = `${last} They go to Approvals. Linked threads are followed every 10 minutes.`;
  return (
    <>
      <Setting name="Flagged messages" help={consented ? help : WHAT_TEND_READS_IN_MAIL}>
        <Button onClick={() => void scanMail()}>Scan now…</Button>
      </Setting>
      {consented && (
        <Switch
          name="Scan mail every hour"
          on={settings.mailScans}
          onChange={(mailScans) => saveSettings({ mailScans })}
        />
      )}
      {consented && <CaptureSwitch status={status} />}
    </>
  );
}

export function MailSettings({ settings }: { settings: Settings }) {
  const status = useRead('mail.status', {}).data;
  if (!status) return null;
  return (
    <Account
      group="Mail"
      gain="Flagged mail becomes reminders"
      status={status}
      secret="password"
      source="mail"
      form={<ConnectMail url={status.url} />}
    >
      <Connected status={status} settings={settings} />
    </Account>
  );
}
