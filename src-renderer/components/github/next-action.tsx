import type { PullAction } from '../../../src-shared/records/github';
import type { NextStep } from '../../../src-shared/todos/next-step';
import { call } from '../../api/bridge';
import { act } from '../../ui/act';
import { askForm, FormField } from '../../ui/form';
import { showToast } from '../../ui/toasts';

export const ACTION_WORDS: Record<PullAction, { verb: string; did: string }> = {
  ready: { verb: 'Mark ready', did: 'Marked ready for review' },
  'request-review': { verb: 'Request review', did: 'Review requested' },
  rerun: { verb: 'Re-run', did: 'The failed jobs are running again' },
  merge: { verb: 'Merge', did: 'Merged' },
  enqueue: { verb: 'Enqueue', did: 'Added to the merge queue' },
  'update-branch': { verb: 'Update branch', did: 'The branch is being updated' },
};

/** Nothing is written to GitHub before the user has read exactly what will happen. */
export async function performStep(id: string, action: NonNullable<NextStep['action']>): Promise<void> {
  showToast({ text: 'Asking GitHub…' });
  const plan = await act('github.plan', { id, ...action });
  if (!plan) return;
  showToast(null);
  const { planned, sentence } = plan;
  const { verb, did } = ACTION_WORDS[action.kind];
  const done = await askForm({
    title: `${verb} on GitHub?`,
    verb,
    fields: (
      <>
        <p>{sentence}</p>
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
      call('github.perform', { ...planned, reviewers: reviewers?.split(/[\s,@]+/).filter(Boolean) }),
  });
  if (done !== undefined) showToast({ text: did });
}
