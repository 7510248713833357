import manifest from '../../../assets/slack-manifest.json';
import type { SlackStatus } from '../../../src-shared/contract/slack';
import type { Settings } from '../../../src-shared/records/settings';
import { WHAT_TEND_READS } from '../../../src-shared/text/slack';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { importFromSlack } from '../../components/slack/import';
import { copy } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ago } from '../../../src-shared/time/ago';
import { Link } from '../../ui/controls/link';
import { Account } from './account';
import { saveSettings, Setting, Switch } from './parts';
import { TokenForm } from './token-form';

const NEW_APP = `https://api.slack.com/apps?new_app=1&manifest_json=${encodeURIComponent(JSON.stringify(manifest))}`;

const TO_ADMIN = `Could you approve my Slack app “${manifest.display_information.name}”? It is for me alone, runs on my computer, and turns the messages that I save into todos. It can read what I can read, and cannot post or change anything. Its scopes are ${manifest.oauth_config.scopes.user.join(', ')}.`;

function Connect() {
  return (
    <TokenForm service="Slack" connect={(token = '', keeping) => call('slack.connect', { token, keeping })}>
      <div className="setting-help setting-guide">
        Tend asks before it first reads any message.
        <ol>
          <li>
            <Link url={NEW_APP}>Create a Slack app from Tend’s manifest</Link>, or{' '}
            <button
              type="button"
              className="text-button"
              onClick={() => copy(JSON.stringify(manifest, null, 2), 'the manifest')}
            >
              copy the manifest
            </button>
            . It can only read.
          </li>
          <li>
            On the app’s page, choose Install to Workspace. If an admin has to approve it first,{' '}
            <button type="button" className="text-button" onClick={() => copy(TO_ADMIN, 'the request')}>
              copy a request to send them
            </button>
            .
          </li>
          <li>Paste its User OAuth Token, which starts with xoxp-.</li>
        </ol>
      </div>
    </TokenForm>
  );
}

function Connected({ status, settings }: { status: SlackStatus; settings: Settings }) {
  const now = useNow();
  const { consented, importing, importedAt } = status;
  const last = importedAt ? `Last imported ${ago(importedAt, now)}.` : 'Not imported yet.';
  return (
    <>
      <Setting name="Saved messages" help={consented ? `${last} They go to Approvals.` : WHAT_TEND_READS}>
        <Button onClick={() => void importFromSlack()}>{importing ? 'Show progress' : 'Import now…'}</Button>
      </Setting>
      {consented && (
        <Switch
          name="Import every hour"
          on={settings.slackScans}
          onChange={(slackScans) => saveSettings({ slackScans })}
        />
      )}
    </>
  );
}

export function SlackSettings({ settings }: { settings: Settings }) {
  const status = useRead('slack.status', {}).data;
  if (!status) return null;
  return (
    <Account
      group="Slack"
      gain="Messages that you save for later become todos"
      status={status}
      secret="token"
      source="slack"
      form={<Connect />}
    >
      <Connected status={status} settings={settings} />
    </Account>
  );
}
