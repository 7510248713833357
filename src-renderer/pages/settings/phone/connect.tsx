// The dialogs that connect a CalDAV account: sign in, choose what goes, and see it before it leaves.
import type { SubmitEvent } from 'react';
import { DOMAINS } from '../../../../src-shared/records';
import type { PhoneCollection, PhonePreview, PhoneStatus } from '../../../../src-shared/records/phone';
import { AREA_NAMES } from '../../../../src-shared/rules/area';
import {
  choiceOf,
  previewParts,
  WHAT_LEAVES,
  type PhoneChoice,
} from '../../../../src-shared/rules/views/phone';
import { countsSentence } from '../../../../src-shared/rules/views/sync';
import { call } from '../../../api/bridge';
import { useRead } from '../../../api/queries';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../../ui/controls/dialogs';
import { askForm, FormField } from '../../../ui/controls/form';
import { Problem } from '../../../ui/controls/states';
import { useAttempt } from '../../../ui/controls/use-attempt';
import { showToast } from '../../../ui/toast';
import type { PhoneAccount } from './accounts';

/** It is empty for the account that is connected. */
interface SignIn {
  url?: string;
  user?: string;
  password?: string;
}

interface Plan {
  input: SignIn & PhoneChoice;
  preview: PhonePreview;
}

function Ticks({
  legend,
  options,
}: {
  legend: string;
  options: { name: string; label: string; isOn: boolean }[];
}) {
  if (options.length === 0) return null;
  return (
    <fieldset className="form-field phone-ticks">
      <legend>{legend}</legend>
      {options.map(({ name, label, isOn }) => (
        <label key={name}>
          <input type="checkbox" name={name} defaultChecked={isOn} /> {label}
        </label>
      ))}
    </fieldset>
  );
}

/** A task list that is chosen by a name which the account lacks will be made. A calendar has to exist. */
function CollectionField({
  name,
  among,
  chosen,
}: {
  name: 'tasks' | 'alarms';
  among: PhoneCollection[];
  chosen: string;
}) {
  const isForTasks = name === 'tasks';
  const fitting = among.filter(({ holds }) => holds.includes(isForTasks ? 'VTODO' : 'VEVENT'));
  const find = (wanted: string) => fitting.find((each) => each.url === wanted || each.name === wanted);
  const canMake = isForTasks && !find('Tend');
  return (
    <label className="form-field">
      <span>{isForTasks ? 'Task list for todos and reminders' : 'Calendar for the alarms'}</span>
      <select className="field" name={name} required defaultValue={find(chosen)?.url}>
        {canMake ? <option value="Tend">A new one called Tend</option> : <option value="">Choose…</option>}
        {fitting.map(({ url, name }) => (
          <option key={url} value={url}>
            {name}
          </option>
        ))}
      </select>
      {!isForTasks && (
        <small className="muted">One of its own is best. Make it in the phone’s calendar app first.</small>
      )}
    </label>
  );
}

function ChoiceFields({ choice, collections }: { choice: PhoneChoice; collections: PhoneCollection[] }) {
  const { areas, tasks, lists, alarms } = choice;
  const all = useRead('lists.all', {}).data ?? [];
  return (
    <>
      <Ticks
        legend="Areas. An item with no area goes with either"
        options={DOMAINS.map((name) => ({ name, label: AREA_NAMES[name], isOn: areas.includes(name) }))}
      />
      {tasks !== null && (
        <>
          <Ticks
            legend="Lists"
            options={all.map(({ id, title }) => ({
              name: id,
              label: title,
              isOn: lists.some(({ list }) => list === id),
            }))}
          />
          <CollectionField name="tasks" among={collections} chosen={tasks} />
        </>
      )}
      {alarms !== null && <CollectionField name="alarms" among={collections} chosen={alarms} />}
    </>
  );
}

function PreviewSheet({
  input,
  preview,
  keeping,
  onDone,
}: Plan & { keeping?: NonNullable<PhoneStatus['account']>['keeping']; onDone: () => void }) {
  const { busy, problem, lacksKeychain, attempt } = useAttempt();
  const connect = (kept: typeof keeping) =>
    attempt(async () => {
      const outcome = await call('phone.connect', { ...input, keeping: kept });
      if (!outcome.problem) showToast({ text: `Connected. ${countsSentence(outcome)}` });
      onDone();
    });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    connect(keeping);
  }

  return (
    <Sheet title={`Send this to ${new URL(preview.url).host}?`}>
      <form onSubmit={submit}>
        {previewParts(preview).map(({ sentence, titles }) => (
          <div key={sentence} className="phone-leaving">
            <p>{sentence}</p>
            {titles.length > 0 && (
              <ul tabIndex={0} aria-label={sentence}>
                {titles.map((title, at) => (
                  <li key={at}>{title}</li>
                ))}
              </ul>
            )}
          </div>
        ))}
        <p className="setting-help">{WHAT_LEAVES}</p>
        <Problem>{problem}</Problem>
        <SheetButtons cancel={busy ? 'Close' : 'Cancel'}>
          {lacksKeychain && <Button onClick={() => connect('memory')}>Keep it until Tend quits</Button>}
          <Button type="submit" look="primary" disabled={busy} autoFocus>
            {busy ? 'Sending…' : 'Send'}
          </Button>
        </SheetButtons>
      </form>
    </Sheet>
  );
}

async function choose(
  status: PhoneStatus,
  signIn: SignIn,
  choice: PhoneChoice,
  collections: PhoneCollection[],
) {
  const plan = await askForm<Plan>({
    title: 'What goes to the phone?',
    verb: 'Continue',
    fields: <ChoiceFields choice={choice} collections={collections} />,
    async submit({ tasks = null, alarms = null, ...ticked }) {
      const ids = (await call('lists.all', {})).map(({ id }) => id).filter((id) => ticked[id]);
      const lists = ids.map((id) => choice.lists.find(({ list }) => list === id) ?? { list: id });
      const input = { ...signIn, areas: DOMAINS.filter((area) => ticked[area]), tasks, lists, alarms };
      return { input, preview: await call('phone.preview', input) };
    },
  });
  const keeping = signIn.password ? 'keychain' : status.account?.keeping;
  if (plan) await ask((answer) => <PreviewSheet {...plan} keeping={keeping} onDone={answer} />);
}

export async function chooseAgain(status: PhoneStatus): Promise<void> {
  const collections = await act('phone.collections', {});
  if (collections) await choose(status, {}, choiceOf(status, collections), collections);
}

export async function connectPhone(status: PhoneStatus, kind: PhoneAccount): Promise<void> {
  const url = status.account?.url ?? kind.url;
  const signedIn = await askForm({
    title: 'Sign in to the account',
    verb: 'Continue',
    fields: (
      <>
        <FormField
          name="url"
          label="CalDAV address"
          placeholder={kind.urlExample ?? 'https://dav.example.com'}
          defaultValue={url}
          required
          autoFocus={!url}
        />
        <FormField
          name="user"
          label="User name"
          defaultValue={status.account?.user}
          required
          autoFocus={Boolean(url)}
        />
        <FormField name="password" label="App password" help={kind.passwordHelp} type="password" required />
      </>
    ),
    submit: async (signIn: SignIn) => ({ signIn, collections: await call('phone.collections', signIn) }),
  });
  if (!signedIn) return;
  const isForAlarms = !status.account && kind.carries === 'alarms';
  const choice = {
    ...choiceOf(status, signedIn.collections),
    ...(isForAlarms && { tasks: null, alarms: 'Tend' }),
  };
  await choose(status, signedIn.signIn, choice, signedIn.collections);
}
