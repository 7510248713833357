import { X } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { PRIORITIES } from '../../../src-shared/records';
import type { Settings } from '../../../src-shared/records/settings';
import type { RequestRule } from '../../../src-shared/records/suggestions';
import { isSameSubject, ruleNameProblem } from '../../../src-shared/records/request-rules';
import { call } from '../../api/bridge';
import { refreshGitHub } from '../../components/github/refresh';
import { act } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls/buttons';
import { useFormDraft } from '../../ui/controls/form-draft';
import { namedAsIs, Select } from '../../ui/controls/select';
import { Problem } from '../../ui/controls/states';
import { TeamSettings } from './github-teams';
import { saveSettings, Setting, Switch } from './parts';

const KINDS = { repository: 'Repository', owner: 'Owner', author: 'Author', bot: 'Any bot' };
const EXAMPLES = {
  repository: 'owner/repo',
  owner: 'Organisation or user',
  author: 'Login',
  bot: 'No name is needed',
};
const EFFECTS = { mute: 'Mute', ...namedAsIs(PRIORITIES) };
const BLANK_RULE: RequestRule = { kind: 'repository', name: '', effect: 'mute' };
const HELP = 'Each refresh suggests new ones in Today. Nothing is added until you accept it.';

async function setWatching(githubWatch: boolean) {
  if ((await saveSettings({ githubWatch })) && githubWatch) await act('github.refresh', {});
}

async function setFollowing(githubFollow: boolean) {
  if ((await saveSettings({ githubFollow })) && githubFollow) await refreshGitHub();
}

function NewRule({ rules }: { rules: RequestRule[] }) {
  const [draft, setDraft] = useFormDraft('GitHub rule', BLANK_RULE);
  const [problem, setProblem] = useState<string | null>(null);

  function edit(changes: Partial<RequestRule>) {
    setDraft(changes);
    setProblem(null);
  }

  function add(event: SubmitEvent) {
    event.preventDefault();
    const rule = { ...draft, name: draft.kind === 'bot' ? '' : draft.name.trim().replace(/^@/, '') };
    const wrong = ruleNameProblem(rule);
    if (wrong) return setProblem(`The name ${wrong}.`);
    const githubRules = [...rules.filter((other) => !isSameSubject(other, rule)), rule];
    call('settings.update', { githubRules }).then(
      () => edit(BLANK_RULE),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }

  return (
    <form className="setting" aria-label="New rule" onSubmit={add}>
      <Select label="Rule for" value={draft.kind} options={KINDS} onChange={(kind) => edit({ kind })} />
      <input
        className="field grow"
        aria-label="Name"
        placeholder={EXAMPLES[draft.kind]}
        disabled={draft.kind === 'bot'}
        value={draft.kind === 'bot' ? '' : draft.name}
        onChange={(event) => edit({ name: event.target.value })}
      />
      <Select label="Effect" value={draft.effect} options={EFFECTS} onChange={(effect) => edit({ effect })} />
      <Button type="submit">Add rule</Button>
      <Problem>{problem}</Problem>
    </form>
  );
}

function Rules({ rules }: { rules: RequestRule[] }) {
  return (
    <>
      <Setting
        name="Rules for requests"
        help="Mute requests, or set their priority. The first that fits decides: author, bot, repository, owner."
      />
      {rules.map((rule, at) => {
        const subject = `${KINDS[rule.kind]} ${rule.name}`.trim();
        return (
          <Setting key={subject} name={subject}>
            <Select
              label={`Effect for ${subject}`}
              value={rule.effect}
              options={EFFECTS}
              onChange={(effect) => void saveSettings({ githubRules: rules.with(at, { ...rule, effect }) })}
            />
            <IconButton
              icon={X}
              label={`Remove the rule for ${subject}`}
              onClick={() =>
                void act('settings.update', { githubRules: rules.toSpliced(at, 1) }, 'Removed the rule')
              }
            />
          </Setting>
        );
      })}
      <NewRule rules={rules} />
    </>
  );
}

/** An offer until the user has answered it, and a switch from then on. */
function Watch({ githubWatch }: Pick<Settings, 'githubWatch'>) {
  if (githubWatch === null) {
    return (
      <Setting name="Watch for review requests and mentions?" help={HELP}>
        <Button onClick={() => void setWatching(false)}>Not now</Button>
        <Button look="primary" onClick={() => void setWatching(true)}>
          Watch
        </Button>
      </Setting>
    );
  }
  return (
    <Switch
      name="Watch for review requests and mentions"
      help={HELP}
      on={githubWatch}
      onChange={setWatching}
    />
  );
}

export function WatchSettings({ settings }: { settings: Settings }) {
  const { githubWatch, githubFollow, githubTeams, githubRules } = settings;
  return (
    <>
      <Watch githubWatch={githubWatch} />
      <Switch
        name="Follow my pull requests"
        help="Each open pull request of yours becomes a todo, without asking. One that you remove stays away."
        on={githubFollow}
        onChange={setFollowing}
      />
      <TeamSettings chosen={githubTeams} />
      {(githubWatch || githubTeams.length > 0 || githubRules.length > 0) && <Rules rules={githubRules} />}
    </>
  );
}
