import { useEffect, useState } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { isAmong } from '../../../src-shared/records/request-rules';
import { call } from '../../api/bridge';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { Problem } from '../../ui/controls/states';
import { saveSettings, Switch } from './parts';

async function choose(githubTeams: string[]) {
  if ((await saveSettings({ githubTeams })) && githubTeams.length > 0) await act('github.refresh', {});
}

/** A chosen team is listed even when GitHub does not name it, so that it can be unticked. */
function Teams({ chosen, onChange }: { chosen: string[]; onChange: (teams: string[]) => void }) {
  const [{ teams, problem }, setAnswer] = useState<{ teams?: string[]; problem?: string }>({});
  const load = () =>
    void call('github.teams', {}).then(
      (found) => setAnswer({ teams: found }),
      (error: unknown) => setAnswer({ problem: messageOf(error) }),
    );
  useEffect(load, []);
  const names = [...(teams ?? []), ...chosen.filter((name) => !isAmong(teams ?? [], name))];
  const toggle = (name: string) =>
    onChange(isAmong(chosen, name) ? chosen.filter((each) => !isAmong([name], each)) : [...chosen, name]);
  return (
    <div className="setting-teams" role="group" aria-label="Your teams">
      {names.map((name) => (
        <label key={name}>
          <input type="checkbox" checked={isAmong(chosen, name)} onChange={() => toggle(name)} />
          {name}
        </label>
      ))}
      {names.length === 0 && !problem && (
        <span className="setting-help">
          {teams ? 'GitHub lists no team of yours.' : 'Reading your teams…'}
        </span>
      )}
      <Problem action={<Button onClick={load}>Try again</Button>}>{problem}</Problem>
    </div>
  );
}

/** The switch opens the list, and the teams that are ticked there are the setting. */
export function TeamSettings({ chosen }: { chosen: string[] }) {
  const [isChoosing, setChoosing] = useState(false);
  const isOn = isChoosing || chosen.length > 0;
  function change(teams: string[], staysOpen = true) {
    setChoosing(staysOpen);
    void choose(teams);
  }
  return (
    <Switch
      name="Suggest my teams’ review requests"
      help="Choose the teams. Nothing is added until you accept it."
      on={isOn}
      onChange={(on) => (on ? setChoosing(true) : change([], false))}
      below={isOn && <Teams chosen={chosen} onChange={change} />}
    />
  );
}
