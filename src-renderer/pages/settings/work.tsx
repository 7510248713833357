import {
  formatLauncher,
  parseLauncher,
  PRESETS,
  STEP_KINDS,
  type Launcher,
  type StepKind,
} from '../../../src-shared/rules/launchers';
import { splitAtAgent } from '../../../src-shared/rules/agent-launcher';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { askForm, FormField } from '../../ui/controls/form';
import { Select } from '../../ui/controls/select';
import { Group, Setting } from './parts';

const KIND_NAMES: Record<StepKind, string> = {
  default: 'Open work in',
  plan: 'For brainstorming and planning',
  code: 'For writing and fixing code',
  review: 'For reviewing',
  agent: 'For Give to an agent',
};

function editCommand(kind: StepKind, current: string) {
  return askForm({
    title: KIND_NAMES[kind],
    verb: 'Save',
    fields: (
      <FormField
        name="command"
        label="Command"
        help="It starts in the worktree, without a shell. {worktree} and {brief} stand for those two paths."
        defaultValue={current}
        required
        autoFocus
      />
    ),
    submit: async ({ command = '' }) => call('work.setLauncher', { kind, launcher: parseLauncher(command) }),
  });
}

function LauncherSetting({ kind, launcher = [] }: { kind: StepKind; launcher?: Launcher }) {
  const line = formatLauncher(launcher);
  const preset = PRESETS.find((each) => formatLauncher(each.launcher) === line);
  const options: Record<string, string> = {
    none: kind === 'default' ? 'Nothing: show the path' : 'As for other work',
    ...Object.fromEntries(
      PRESETS.filter((each) => kind !== 'agent' || splitAtAgent(each.launcher)).map(({ id, name }) => [
        id,
        name,
      ]),
    ),
    custom: 'Another command…',
  };
  function choose(id: string) {
    if (id === 'custom') void editCommand(kind, line);
    else
      void act('work.setLauncher', {
        kind,
        launcher: PRESETS.find((each) => each.id === id)?.launcher ?? [],
      });
  }
  return (
    <Setting
      name={KIND_NAMES[kind]}
      help={line || (kind === 'default' && 'The editor, terminal or coding agent for a todo’s worktree.')}
    >
      {line && (
        <Button
          aria-label={`Edit the command: ${KIND_NAMES[kind]}`}
          onClick={() => void editCommand(kind, line)}
        >
          Edit…
        </Button>
      )}
      <Select
        label={KIND_NAMES[kind]}
        value={preset?.id ?? (line ? 'custom' : 'none')}
        options={options}
        onChange={choose}
      />
    </Setting>
  );
}

export function WorkSettings() {
  const setup = useRead('work.setup', {}).data;
  if (!setup) return null;
  // The exceptions are offered once there is a launcher to make an exception to.
  const hasLauncher = STEP_KINDS.some((kind) => setup.launchers[kind]?.length);
  const kinds = STEP_KINDS.filter((kind) => hasLauncher || kind === 'default');
  return (
    <Group title="Work on it">
      {kinds.map((kind) => (
        <LauncherSetting key={kind} kind={kind} launcher={setup.launchers[kind]} />
      ))}
      {Object.entries(setup.clones).map(([repository, folder]) => (
        <Setting key={repository} name={`Clone of ${repository}`} help={folder}>
          <Button
            aria-label={`Forget the clone of ${repository}`}
            onClick={() => void act('work.forgetClone', { repository })}
          >
            Forget
          </Button>
        </Setting>
      ))}
    </Group>
  );
}
