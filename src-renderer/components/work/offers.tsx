import { useEffect } from 'react';
import type { DraftPull, WorktreeStatus } from '../../../src-shared/contract/working';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { confirm } from '../../ui/controls/dialogs';
import { askForm, FormField } from '../../ui/controls/form';
import { showToast } from '../../ui/toast';

/** The user pushes in another program, so the worktree is read again whenever they come back. */
export function useWorktree(id: string): WorktreeStatus | null {
  const { data, refetch } = useRead('work.worktree', { id });
  useEffect(() => {
    const reread = () => void refetch();
    window.addEventListener('focus', reread);
    return () => window.removeEventListener('focus', reread);
  }, [refetch]);
  return data?.id === id ? data : null;
}

/** `steps` are what Tend has to do first, for a branch that is not pushed. */
export async function openDraft(draft: DraftPull, steps: string[] = []) {
  const opened = await askForm({
    title: 'Open a draft pull request?',
    verb: steps.length > 0 ? 'Push and open draft' : 'Open draft',
    fields: (
      <>
        {steps.length > 0 && (
          <>
            <p>This work is not pushed yet. Tend will first:</p>
            <ol className="work-steps">
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </>
        )}
        <p>
          The draft goes from {draft.head} into {draft.base} in {draft.repository}, and Tend follows it.
        </p>
        <FormField name="title" label="Title" defaultValue={draft.title} required autoFocus />
        <FormField name="body" label="Description" defaultValue={draft.body} multiline />
      </>
    ),
    submit: ({ title = '', body = '' }) =>
      call('work.openDraft', { id: draft.id, title, body, agreed: steps }),
  });
  if (opened) showToast({ text: 'Opened the draft pull request' });
}

export function DraftOffer({ draft }: { draft: DraftPull }) {
  return (
    <div className="work-line">
      <span className="grow muted">The branch is pushed.</span>
      <Button onClick={() => void openDraft(draft)}>Open draft PR…</Button>
    </div>
  );
}

async function remove({ id, path, branch }: WorktreeStatus) {
  const body = `This deletes ${path}, with its installed packages and build output. The branch ${branch} stays.`;
  if (!(await confirm({ title: 'Remove the worktree?', body, verb: 'Remove', danger: true }))) return;
  if (await act('work.removeWorktree', { id })) showToast({ text: 'Removed the worktree' });
}

export function RemoveOffer({ worktree }: { worktree: WorktreeStatus }) {
  return (
    <div className="work-line">
      <span className="grow muted">
        {quote(worktree.title)} is done, and its worktree is clean and pushed.
      </span>
      <Button look="quiet" onClick={() => void act('work.keepWorktree', { id: worktree.id })}>
        Keep
      </Button>
      <Button onClick={() => void remove(worktree)}>Remove worktree…</Button>
    </div>
  );
}

/** One offer at a time, so that old worktrees do not crowd the day. */
export function FinishedWork() {
  const worktree = useRead('work.removable', {}).data?.[0];
  return (
    worktree && (
      <section className="now-card" aria-label="Finished work">
        <RemoveOffer worktree={worktree} />
      </section>
    )
  );
}
