import { useState } from 'react';
import type { MailStatus } from '../../../src-shared/contract/mail';
import { WHAT_TEND_READS_IN_MAIL } from '../../../src-shared/mail';
import type { Settings } from '../../../src-shared/records/settings';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { scanMail } from '../../components/mail/scan';
import { act } from '../../ui/act';
import { Button } from '../../ui/buttons';
import { ago } from '../../ui/format';
import { Group, saveSettings, Setting, Switch } from './parts';
import { keepingWords, TokenForm } from './token-form';

/** A bare server name means TLS. A whole address, such as imap://localhost:1143, says for itself. */
function urlOf(user: string, server: string): string {
  const [, scheme = 'imaps://', host = ''] = /^(\w+:\/\/)?(.*)$/.exec(server.trim()) ?? [];
  return `${scheme}${encodeURIComponent(user.trim())}@${host}`;
}

function Connect() {
  const [user, setUser] = useState('');
  const [server, setServer] = useState('');
  return (
    <TokenForm
      service="your mail"
      secret={{ label: 'Mail password', placeholder: 'App password' }}
      connect={(password = '', keeping) =>
        call('mail.connect', { url: urlOf(user, server), password, keeping })
      }
    >
      <div className="setting-help setting-guide">
        {WHAT_TEND_READS_IN_MAIL} Gmail, iCloud and Yahoo need an app password. Outlook.com and Microsoft 365
        need OAuth, so they do not work. Dropping an .eml file on this window needs no account.
      </div>
      <input
        className="field grow"
        required
        aria-label="Mail user name"
        placeholder="you@example.com"
        value={user}
        onChange={(event) => setUser(event.target.value)}
      />
      <input
        className="field grow"
        required
        aria-label="IMAP server"
        placeholder="imap.example.com"
        value={server}
        onChange={(event) => setServer(event.target.value)}
      />
    </TokenForm>
  );
}

function Connected({ status, settings }: { status: MailStatus; settings: Settings }) {
  const now = useNow();
  const { consented, scannedAt, problem } = status;
  const last = scannedAt ? `Last scanned ${ago(scannedAt, now)}.` : 'Not scanned yet.';
  const help = `${last} They go to Approvals. Linked threads are followed every 10 minutes.`;
  return (
    <>
      <Setting name="Flagged messages" help={consented ? help : WHAT_TEND_READS_IN_MAIL} problem={problem}>
        <Button onClick={() => void scanMail()}>Scan now…</Button>
      </Setting>
      {consented && (
        <Switch
          name="Scan mail every hour"
          on={settings.mailScans}
          onChange={(mailScans) => saveSettings({ mailScans })}
        />
      )}
    </>
  );
}

export function MailSettings({ settings }: { settings: Settings }) {
  const status = useRead('mail.status', {}).data;
  if (!status) return null;
  const { account, problem } = status;
  const canChange = account?.keeping !== 'environment';
  return (
    <Group title="Mail">
      {account && (
        <Setting
          name={account.login ? `Connected as ${account.login}` : 'Connected'}
          help={keepingWords(account).replace('token', 'password')}
        >
          {canChange && <Button onClick={() => void act('mail.disconnect', {})}>Disconnect</Button>}
        </Setting>
      )}
      {account && <Connected status={status} settings={settings} />}
      {(!account || (canChange && problem?.includes('password'))) && <Connect />}
    </Group>
  );
}
