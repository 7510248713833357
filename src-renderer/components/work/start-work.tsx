import type { StartedWork } from '../../../src-shared/contract/working';
import type { ItemView } from '../../../src-shared/rules/views';
import { call, desktop } from '../../api/bridge';
import { copy, quote, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { askForm } from '../../ui/controls/form';
import { Problem } from '../../ui/controls/states';
import { showToast } from '../../ui/toast';
import './work.css';

/** Asks for the clone until the folder is one. Undefined means that the user gave up. */
function askForClone(id: string, repository: string) {
  return askForm({
    title: `Where is your clone of ${repository}?`,
    verb: 'Continue',
    fields: <CloneField />,
    submit: async ({ clone }) => ({ clone, ...(await call('work.preview', { id, clone })) }),
  });
}

function CloneField() {
  async function choose(form: HTMLFormElement | null) {
    const folder = await desktop('choosePath', 'folder');
    const input = form?.querySelector('input');
    if (folder && input) input.value = folder;
  }
  return (
    <>
      <p>Tend makes worktrees beside it, and leaves its files alone.</p>
      <div className="work-line">
        <input
          className="field grow"
          name="clone"
          aria-label="Folder"
          placeholder="The folder’s whole path"
          required
          autoFocus
        />
        <Button onClick={({ currentTarget }) => void choose(currentTarget.form)}>Choose…</Button>
      </div>
    </>
  );
}

function PathLine({ name, path }: { name: string; path: string }) {
  return (
    <div className="work-line">
      <span className="grow">
        <span className="muted">{name}</span>
        <br />
        <span className="selectable">{path}</span>
      </span>
      <Button
        aria-label={`Copy the path of the ${name.toLowerCase()}`}
        onClick={() => copy(path, 'the path')}
      >
        Copy
      </Button>
    </div>
  );
}

function showPaths({ worktree, brief, launched, problem, warnings }: StartedWork) {
  return ask(() => (
    <Sheet title="Ready to work">
      <Problem>{problem && `The launcher did not start. ${problem}`}</Problem>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {worktree && <PathLine name="Worktree" path={worktree} />}
      <PathLine name="Brief" path={brief} />
      <SheetButtons cancel="Close">
        {!launched && (
          <Button onClick={() => void desktop('show', 'window', { page: 'settings', id: 'Work on it' })}>
            Choose a launcher
          </Button>
        )}
      </SheetButtons>
    </Sheet>
  ));
}

/** Nothing is made or started before the user has read exactly what will happen. */
export async function startWork({ id, title }: ItemView): Promise<void> {
  showToast({ text: 'Looking at the todo and its clone…' });
  const first = await call('work.preview', { id })
    .finally(() => showToast(null))
    .catch(showError);
  if (!first) return;
  const preview = first.needsCloneOf
    ? await askForClone(id, first.needsCloneOf)
    : { ...first, clone: undefined };
  if (!preview) return;
  const { steps, clone } = preview;
  const started = await askForm({
    title: `Work on ${quote(title)}?`,
    verb: 'Start',
    fields: (
      <ol className="work-steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    ),
    submit: () => call('work.start', { id, clone, agreed: steps }),
  });
  if (!started) return;
  if (started.worktree && (!started.launched || started.warnings.length > 0)) await showPaths(started);
  else showToast({ text: `Now working on ${quote(title)}` });
}
