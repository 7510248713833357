import { MODEL_USES, type ModelStatus, type ModelUse } from '../../../src-shared/records/model';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { connectModel } from './model-connect';
import { showModelRequests } from './model-preview';
import { Group, Setting, Switch } from './parts';

const USES: Record<ModelUse, { name: string; help: string }> = {
  sweep: {
    name: 'Read reminders in the sweep',
    help: 'Those that the rules could not read, and those about to close. It can only ask or propose.',
  },
  lists: {
    name: 'Read new list items',
    help: 'It offers to remember a fact about you, or to fit an item to the list’s format.',
  },
  titles: { name: 'Write titles for messages', help: 'For what Slack and mail put in Approvals.' },
};

const KEY_WORDS = {
  keychain: 'The key is in the system keychain.',
  memory: 'The key is kept until Tend quits.',
  environment: '',
};

function Connected({ status }: { status: ModelStatus }) {
  const { server, api, name, keeping, fromEnvironment, uses, problem } = status;
  const origin = fromEnvironment ? 'It is set by the environment.' : keeping && KEY_WORDS[keeping];
  return (
    <>
      <Setting name={name || 'No model is named'} help={`At ${api}. ${origin ?? ''}`} problem={problem}>
        <Button onClick={() => void showModelRequests({ server, api, name })}>What is sent…</Button>
        {!fromEnvironment && <Button onClick={() => void act('model.disconnect', {})}>Disconnect</Button>}
      </Setting>
      {!fromEnvironment &&
        MODEL_USES.map((use) => (
          <Switch
            key={use}
            {...USES[use]}
            on={uses.includes(use)}
            onChange={(on) => act('model.use', { use, on })}
          />
        ))}
    </>
  );
}

function Lost({ status: { server, api, name } }: { status: ModelStatus }) {
  return (
    <Setting name={`Connect again to ${name}`} help="The key was kept only until Tend quit.">
      <Button onClick={() => void connectModel({ server, api, name })}>Connect…</Button>
      <Button onClick={() => void act('model.disconnect', {})}>Forget</Button>
    </Setting>
  );
}

export function ModelSettings() {
  const status = useRead('model.status', {}).data;
  if (status === undefined) return null;
  return (
    <Group title="Model">
      {status?.lost && <Lost status={status} />}
      {status && !status.lost && <Connected status={status} />}
      {!status && (
        <Setting
          name="A language model reads what the sweep’s rules cannot"
          help="It can be on this computer or hosted, and it only advises."
        >
          <Button aria-label="Connect a model…" onClick={() => void connectModel()}>
            Connect…
          </Button>
        </Setting>
      )}
    </Group>
  );
}
