import type { PlannedAction } from '../../../src-shared/contract/github';
import { messageOf } from '../../../src-shared/errors';
import { refIn, refLabel } from '../../../src-shared/text/github-ref';
import type { PullAction, PullSummary } from '../../../src-shared/records/github';
import { offeredActions } from '../../../src-shared/rules/pull-step';
import type { ItemView } from '../../../src-shared/rules/views';
import { call, desktop } from '../../api/bridge';
import { openLink, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { askForm, FormField } from '../../ui/controls/form';
import { Problem, Warning } from '../../ui/controls/states';
import { showToast } from '../../ui/toast';

const WORDS: Record<PullAction, { verb: string; did: string }> = {
  ready: { verb: 'Mark ready', did: 'Marked ready for review' },
  'request-review': { verb: 'Request review', did: 'Review requested' },
  rerun: { verb: 'Re-run', did: 'The failed jobs are running again' },
  merge: { verb: 'Merge', did: 'Merged' },
  enqueue: { verb: 'Enqueue', did: 'Added to the merge queue' },
  'update-branch': { verb: 'Update branch', did: 'The branch is being updated' },
};

/** Something that Tend can do to a pull request on GitHub. */
export interface GitHubAction {
  kind: PullAction;
  url: string;
  /** What its button reads. */
  verb: string;
}

function actionOn({ url, queue }: PullSummary, kind: PullAction): GitHubAction {
  return { kind, url, verb: kind === 'enqueue' && queue === 'ejected' ? 'Queue again' : WORDS[kind].verb };
}

/** What the author of a pull request can do to it now, the most pressing first. */
export const actionsOn = (pull: PullSummary): GitHubAction[] =>
  offeredActions(pull).map((kind) => actionOn(pull, kind));

/** The first action on the pull request that the todo's next step is about. */
export function nextActionOf({ next, observed }: ItemView): GitHubAction | null {
  const pull = observed?.pulls.find(({ url }) => url === next?.action?.url);
  return (pull && actionsOn(pull)[0]) ?? null;
}

function showRefusal({ url }: GitHubAction, error: unknown) {
  return ask((close) => (
    <Sheet title="Nothing was changed on GitHub">
      <Problem>{messageOf(error)}</Problem>
      <SheetButtons cancel="Close">
        <Button
          onClick={() => {
            openLink(url);
            close();
          }}
        >
          Open on GitHub
        </Button>
      </SheetButtons>
    </Sheet>
  ));
}

/** The popover hides when it loses the focus, so an answer that comes after that is a notification too. */
async function performAndReport(planned: PlannedAction, verb: string): Promise<null> {
  const { id, kind, url } = planned;
  const ref = refIn(url);
  const name = ref ? refLabel(ref) : url;
  const notifyIfAway = (title: string, body: string) => {
    desktop('notifyIfAway', title, body, { page: 'todos', id }).catch(showError);
  };
  try {
    await call('github.perform', planned);
    notifyIfAway(name, WORDS[kind].did);
    return null;
  } catch (error) {
    notifyIfAway(`${name}: ${verb} failed`, messageOf(error));
    throw error;
  }
}

/** Nothing is written to GitHub before the user has read exactly what will happen. */
export async function performStep(id: string, action: GitHubAction): Promise<void> {
  const { kind, url, verb } = action;
  showToast({ text: 'Asking GitHub…' });
  const plan = await call('github.plan', { id, kind, url })
    .finally(() => showToast(null))
    .catch((error: unknown) => void showRefusal(action, error));
  if (!plan) return;
  const { planned, sentence } = plan;
  const done = await askForm({
    title: `${verb} on GitHub?`,
    verb,
    fields: (
      <>
        <p>{sentence}</p>
        <Warning>{planned.warning && `Warning: ${planned.warning}`}</Warning>
        {planned.reviewers && (
          <FormField
            name="reviewers"
            label="Reviewers"
            help="GitHub logins, separated by commas"
            defaultValue={planned.reviewers.join(', ')}
            required
            autoFocus
          />
        )}
      </>
    ),
    submit: ({ reviewers }) =>
      performAndReport({ ...planned, reviewers: reviewers?.split(/[\s,@]+/).filter(Boolean) }, verb),
  });
  if (done !== undefined) showToast({ text: WORDS[kind].did });
}
