import type { StartedWork } from '../../../src-shared/contract/working';
import type { ItemView } from '../../../src-shared/rules/views';
import { call, desktop } from '../../api/bridge';
import { copy, quote } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { Problem } from '../../ui/controls/states';
import { showToast } from '../../ui/toast';
import { confirmWork, planWork } from './plan-work';
import './work.css';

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
  const plan = await planWork(id);
  const started =
    plan && (await confirmWork(`Work on ${quote(title)}?`, plan, (input) => call('work.start', input)));
  if (!started) return;
  if (started.worktree && (!started.launched || started.warnings.length > 0)) await showPaths(started);
  else
    showToast({
      text: started.withAgent ? `Gave ${quote(title)} to an agent` : `Now working on ${quote(title)}`,
    });
}
