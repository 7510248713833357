// Connecting takes two steps: the user names a model, and then sees what it would be sent before agreeing.
import {
  MODEL_SERVERS,
  type ModelChoice,
  type ModelPreview,
  type ModelServer,
} from '../../../src-shared/records/model';
import { call } from '../../api/bridge';
import { Button } from '../../ui/controls/buttons';
import { ask, closeDialog, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { askForm, FormField } from '../../ui/controls/form';
import { forgetFormDraft, useFormDraft } from '../../ui/controls/form-draft';
import { Problem } from '../../ui/controls/states';
import { useAttempt } from '../../ui/controls/use-attempt';
import { showToast } from '../../ui/toast';
import { Requests } from './model-preview';

type Draft = ModelChoice & { token?: string };

function Fields({ draft: { token, ...start } }: { draft: Draft }) {
  const [{ server, api, name }, edit] = useFormDraft<ModelChoice>('Model', start);
  function choose(next: ModelServer) {
    const isTyped = api !== '' && api !== MODEL_SERVERS[server].api;
    edit({ server: next, api: isTyped ? api : MODEL_SERVERS[next].api });
  }
  return (
    <>
      <label className="form-field">
        <span>Server</span>
        <select
          className="field"
          name="server"
          value={server}
          autoFocus
          onChange={({ target }) => choose(target.value as ModelServer)}
        >
          {Object.entries(MODEL_SERVERS).map(([id, { label }]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <FormField
        name="api"
        label="Address"
        value={api}
        onChange={({ target }) => edit({ api: target.value })}
        required
      />
      <FormField
        name="name"
        label="Model"
        help="Its name, as the server lists it."
        value={name}
        onChange={({ target }) => edit({ name: target.value })}
        required
      />
      {/* Choosing another server empties this field, so that a key typed for one is not sent to the next. */}
      <FormField
        key={server}
        name="token"
        label="Key"
        type="password"
        help="Kept in the system keychain. A local server usually needs none."
        defaultValue={server === start.server ? token : ''}
      />
    </>
  );
}

function Consent({ draft, preview, onBack }: { draft: Draft; preview: ModelPreview; onBack: () => void }) {
  const { busy, problem, lacksKeychain, attempt } = useAttempt();
  const connect = (keeping: 'keychain' | 'memory') =>
    attempt(async () => {
      await call('model.connect', { ...draft, keeping });
      closeDialog();
      forgetFormDraft('Model');
      showToast({ text: `Connected to ${draft.name}` });
    });

  return (
    <Sheet title={`Send this to ${draft.name}?`} look="wide">
      <Requests preview={preview} />
      <p className="setting-help model-request-note">
        Once connected, Tend sends reminders, new list items and messages that need a title. You can switch
        off each.
      </p>
      <Problem>{problem}</Problem>
      <SheetButtons cancel={busy ? 'Close' : 'Cancel'}>
        <Button disabled={busy} onClick={onBack}>
          Back
        </Button>
        {lacksKeychain && <Button onClick={() => connect('memory')}>Keep the key until Tend quits</Button>}
        <Button look="primary" disabled={busy} onClick={() => connect('keychain')}>
          {busy ? 'Checking…' : 'Connect'}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}

export async function connectModel(
  start: Draft = { server: 'ollama', api: MODEL_SERVERS.ollama.api, name: '' },
): Promise<void> {
  const chosen = await askForm({
    title: 'Connect a model',
    verb: 'Show what is sent',
    fields: <Fields draft={start} />,
    submit: async ({ server, api = '', name = '', token }) => {
      const choice = { server: server as ModelServer, api, name };
      return {
        draft: { ...choice, token: token || undefined },
        preview: await call('model.preview', choice),
      };
    },
  });
  if (!chosen) return;
  const goesBack = await ask<true>((answer) => <Consent {...chosen} onBack={() => answer(true)} />);
  if (goesBack) await connectModel(chosen.draft);
}
