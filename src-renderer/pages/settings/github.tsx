import type { GitHubStatus } from '../../../src-shared/contract/github';
import type { Settings } from '../../../src-shared/records/settings';
import { localOf } from '../../../src-shared/time/moment';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { freshness, warningsOf } from '../../components/github/freshness';
import { refreshGitHub } from '../../components/github/refresh';
import { scanGitHub } from '../../components/github/scan';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { forgetFormDraft, useFormDraft } from '../../ui/controls/form-draft';
import { formatTime } from '../../../src-shared/time/date-words';
import { Link } from '../../ui/controls/link';
import { Select } from '../../ui/controls/select';
import { Account } from './account';
import { WatchSettings } from './github-watch';
import { saveSettings, Setting, Switch } from './parts';
import { TokenForm } from './token-form';

const MINUTES = [5, 10, 30, 60];

function Connect({ knownHost }: { knownHost: string }) {
  const [{ host }, edit] = useFormDraft('GitHub', { host: knownHost });
  async function connect(token: string | undefined, keeping: 'keychain' | 'memory') {
    const warning = await call('github.connect', { host, token, keeping });
    forgetFormDraft('GitHub');
    void act('github.refresh', {});
    return warning;
  }
  const newToken = (scopes: string) =>
    `https://${host}/settings/tokens/new?scopes=${scopes}&description=Tend`;
  return (
    <TokenForm service="GitHub" connect={connect} withoutToken="Use the GitHub CLI’s token">
      <p className="setting-help">
        Use <Link url={newToken('repo,read:org')}>a classic token with repo and read:org</Link>, or{' '}
        <Link url={newToken('repo,read:org,workflow')}>with workflow too</Link> to update a branch after CI’s
        files change. It is kept in the system keychain. If your organisation uses single sign-on, choose
        Configure SSO beside it on GitHub.
      </p>
      <input
        className="field setting-host"
        aria-label="GitHub host"
        title="github.com, or your Enterprise host"
        value={host}
        onChange={(event) => edit({ host: event.target.value })}
      />
    </TokenForm>
  );
}

function Connected({ status, settings }: { status: GitHubStatus; settings: Settings }) {
  const now = useNow();
  const { budget, busy } = status;
  const every = Object.fromEntries(
    [...MINUTES, settings.githubMinutes].map((minutes) => [minutes, `Every ${minutes} minutes`]),
  );
  const left =
    budget &&
    `${budget.remaining.toLocaleString()} of ${budget.limit.toLocaleString()} points left until ${formatTime(localOf(budget.resetAt, now.zone).slice(11))}`;
  return (
    <>
      <Setting name="Refresh" help={[freshness(status, now), left].filter(Boolean).join(' · ')}>
        <Select
          label="Refresh"
          value={String(settings.githubMinutes)}
          options={every}
          onChange={(minutes) => void saveSettings({ githubMinutes: Number(minutes) })}
        />
        <Button disabled={busy} onClick={() => void refreshGitHub()}>
          Refresh now
        </Button>
      </Setting>
      <Switch
        name="Scan every hour"
        help="Your review requests, assigned issues and open PRs go to Approvals."
        on={settings.githubScans}
        onChange={(githubScans) => saveSettings({ githubScans })}
      >
        <Button disabled={busy} onClick={() => void scanGitHub()}>
          Scan now
        </Button>
      </Switch>
      <Setting name="Only these organisations" help="This limits following, suggestions and scans.">
        <EditableText
          label="Organisations"
          className="field setting-owners"
          placeholder="All"
          value={settings.githubOwners.join(', ')}
          onSave={(text) => saveSettings({ githubOwners: text.split(/[\s,]+/).filter(Boolean) })}
        />
      </Setting>
    </>
  );
}

export function GitHubSettings({ settings }: { settings: Settings }) {
  const status = useRead('github.status', {}).data;
  if (!status) return null;
  return (
    <Account
      group="GitHub"
      gain="Todos follow their pull requests, issues and reviews"
      status={status}
      secret="token"
      host={status.host}
      source="github"
      warning={warningsOf(status)}
      form={<Connect key={status.host} knownHost={status.host} />}
    >
      <WatchSettings settings={settings} />
      <Connected status={status} settings={settings} />
    </Account>
  );
}
