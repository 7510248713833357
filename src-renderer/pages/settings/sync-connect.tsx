import { useState, type SubmitEvent } from 'react';
import type { SyncPreview } from '../../../src-shared/records/sync';
import { countsSentence, PASSPHRASE_WARNING, previewSentences } from '../../../src-shared/rules/views/sync';
import { call, desktop } from '../../api/bridge';
import { showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { askForm, FormField } from '../../ui/controls/form';
import { Progress } from '../../ui/controls/progress';
import { Problem } from '../../ui/controls/states';
import { useAttempt } from '../../ui/controls/use-attempt';
import { showToast } from '../../ui/toast';

interface Plan {
  place: string;
  passphrase: string;
  preview: SyncPreview;
}

function PlaceFields({ suggested }: { suggested: string }) {
  const [place, setPlace] = useState(suggested);
  async function choose() {
    const path = await desktop('choosePath', 'folder').catch(showError);
    if (path) setPlace(path);
  }
  return (
    <>
      <div className="sync-place">
        <FormField
          name="place"
          label="Folder or git address"
          placeholder="git@github.com:you/tend-sync.git"
          value={place}
          onChange={({ target }) => setPlace(target.value)}
          required
          autoFocus
        />
        <Button onClick={() => void choose()}>Choose a folder…</Button>
      </div>
      <FormField
        name="passphrase"
        label="Passphrase"
        help="Choose one on the first computer, and give the same on the others."
        type="password"
        required
      />
    </>
  );
}

function PreviewSheet({ place, passphrase, preview, onDone }: Plan & { onDone: () => void }) {
  const [repeated, setRepeated] = useState('');
  const { busy, problem, lacksKeychain, attempt, refuse } = useAttempt();

  function connect(keeping: 'keychain' | 'memory') {
    if (preview.isNew && repeated !== passphrase)
      return refuse(
        'This differs from the passphrase that you gave first. Correct it, or cancel and start again.',
      );
    attempt(async () => {
      const joined = await call('sync.connect', { place, passphrase, keeping });
      showToast({ text: `Sync is on. ${countsSentence(joined)}` });
      onDone();
    });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    connect('keychain');
  }

  return (
    <Sheet title={preview.isNew ? 'Start syncing here?' : 'Join your other computers?'}>
      <form onSubmit={submit}>
        <p className="setting-help">{preview.place}</p>
        <ul className="sync-preview">
          {previewSentences(preview).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
        {preview.isNew && (
          <FormField
            name="repeated"
            label="The passphrase again"
            help={PASSPHRASE_WARNING}
            type="password"
            value={repeated}
            onChange={({ target }) => setRepeated(target.value)}
            required
            autoFocus
          />
        )}
        {busy && <Progress task="sync" label="Connecting…" />}
        <Problem>{problem}</Problem>
        <SheetButtons cancel={busy ? 'Close' : 'Cancel'}>
          {lacksKeychain && <Button onClick={() => connect('memory')}>Keep it until Tend quits</Button>}
          <Button type="submit" look="primary" disabled={busy} autoFocus={!preview.isNew}>
            Connect
          </Button>
        </SheetButtons>
      </form>
    </Sheet>
  );
}

/** Asks for the place and the passphrase, shows what connecting would do, and connects. */
export async function connectSync(suggested = ''): Promise<void> {
  const plan = await askForm<Plan>({
    title: 'Set up sync',
    verb: 'Continue',
    fields: <PlaceFields suggested={suggested} />,
    submit: async ({ place = '', passphrase = '' }) => ({
      place,
      passphrase,
      preview: await call('sync.preview', { place, passphrase }),
    }),
  });
  if (plan) await ask((answer) => <PreviewSheet {...plan} onDone={answer} />);
}
