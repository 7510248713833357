import { GitMerge, GitPullRequest, Plus, X } from 'lucide-react';
import { findGitHubRefs, refLabel, refUrl } from '../../../src-shared/github-ref';
import type { Work } from '../../../src-shared/records';
import { pullStep } from '../../../src-shared/todos/pull-step';
import { pullStatus } from '../../../src-shared/todos/pulls';
import type { TodoView } from '../../../src-shared/views';
import { call } from '../../api/bridge';
import { act, showError } from '../../ui/act';
import { Button, IconButton } from '../../ui/buttons';
import { EditableText } from '../../ui/editable-text';
import { askForm, FormField } from '../../ui/form';
import { Link } from '../../ui/link';
import { showToast } from '../../ui/toasts';
import { useGitHub } from '../github/freshness';
import { ACTION_WORDS, performStep } from '../github/next-action';
import { Section } from './parts';
import { editItem } from './save';

const NO_WORK: Work = { goal: '', issue: null, pulls: [] };

const editWork = (todo: TodoView, edit: (work: Work) => Partial<Work>) =>
  editItem(todo, ({ work }) => ({ work: { ...(work ?? NO_WORK), ...edit(work ?? NO_WORK) } }));

const refIn = (text: string) => findGitHubRefs(text)[0];
const labelIn = (text: string) => {
  const ref = refIn(text);
  return ref ? refLabel(ref) : text;
};

/** Runs `save` with the address in the text, or says that there is none. */
async function withAddress(text: string, save: (url: string) => Promise<unknown>) {
  const ref = refIn(text);
  return ref
    ? save(ref.kind === null ? text.slice(ref.start, ref.end) : refUrl(ref))
    : showError('Give a GitHub link, or owner/repo#12.');
}

/** The pull requests that the user listed, with what GitHub knows of them, then those that only GitHub links. */
function pullsOf({ work, observed }: TodoView) {
  const known = new Map(observed?.pulls.map((pull) => [labelIn(pull.url).toLowerCase(), pull]));
  const listed = (work?.pulls ?? []).map((entry) => {
    const label = labelIn(entry.ref).toLowerCase();
    const pull = known.get(label);
    known.delete(label);
    return { ...entry, pull, removable: true };
  });
  return [
    ...listed,
    ...[...known.values()].map((pull) => ({ ref: pull.url, title: '', status: '', pull, removable: false })),
  ];
}

async function addPulls(id: string, text: string) {
  const result = await act('todos.addPulls', { id, text });
  if (result?.tracked.length) showToast({ text: `Already tracked: ${result.tracked.join(', ')}` });
  return result;
}

export function Pulls({ todo }: { todo: TodoView }) {
  const connected = useGitHub() !== null;
  return (
    <Section title="Pull requests">
      {pullsOf(todo).map(({ ref, title, status, pull, removable }) => {
        const found = refIn(ref);
        const kind = connected && pull?.state === 'open' && pullStep(pull).action;
        return (
          <div key={ref} className="detail-line pull">
            {pull?.state === 'merged' ? <GitMerge /> : <GitPullRequest />}
            <div className="grow value">
              <div className="clip">
                <Link url={pull?.url ?? (found ? refUrl(found) : '')}>{labelIn(ref)}</Link>{' '}
                {pull?.title ?? title}
              </div>
              <div className="muted clip">
                {pull
                  ? pullStatus(pull)
                  : status || (found ? 'Not checked' : 'Needs its owner, as owner/repo#12')}
              </div>
            </div>
            {kind && (
              <Button onClick={() => void performStep(todo.id, { kind, url: pull.url })}>
                {ACTION_WORDS[kind].verb}…
              </Button>
            )}
            {removable && (
              <IconButton
                icon={X}
                label={`Remove ${labelIn(ref)}`}
                onClick={() =>
                  void editWork(todo, ({ pulls }) => ({ pulls: pulls.filter((each) => each.ref !== ref) }))
                }
              />
            )}
          </div>
        );
      })}
      <div className="detail-line">
        <Plus />
        <EditableText
          label="Add a pull request"
          placeholder="Add a pull request"
          value=""
          repeating
          onSave={(text) => addPulls(todo.id, text)}
        />
      </div>
    </Section>
  );
}

async function createIssue({ id, title, work }: TodoView) {
  const near = refIn(work?.pulls[0]?.ref ?? '');
  const created = await askForm({
    title: 'Create an issue on GitHub?',
    verb: 'Create issue',
    fields: (
      <>
        <p>It will be assigned to you, and anyone who can see the repository can read it.</p>
        <FormField
          name="repository"
          label="Repository"
          placeholder="owner/repo"
          defaultValue={near && `${near.owner}/${near.repo}`}
          required
          autoFocus
        />
        <FormField name="title" label="Title" defaultValue={title} required />
        <FormField name="body" label="Description" defaultValue={work?.goal} multiline />
      </>
    ),
    submit: ({ repository = '', title = '', body = '' }) =>
      call('github.createIssue', { id, repository, title, body }),
  });
  if (created)
    showToast({
      text: created.assigned
        ? 'Created the issue'
        : 'Created the issue, but GitHub would not assign it to you',
      error: !created.assigned,
    });
}

export function Plan({ todo }: { todo: TodoView }) {
  const connected = useGitHub() !== null;
  const { goal, issue } = todo.work ?? NO_WORK;
  const saveIssue = (ref: string) =>
    editWork(todo, () => ({ issue: refUrl(refIn(ref) as NonNullable<ReturnType<typeof refIn>>) }));
  return (
    <>
      <Section title="Goal">
        <EditableText
          label="Goal"
          className="flush"
          placeholder="What this achieves"
          multiline
          value={goal}
          onSave={(text) => editWork(todo, () => ({ goal: text }))}
        />
      </Section>
      <Section title="GitHub issue">
        <div className="detail-line">
          {issue ? (
            <>
              <span className="grow">
                <Link url={issue}>{labelIn(issue)}</Link>
              </span>
              <IconButton
                icon={X}
                label="Unlink the issue"
                onClick={() => void editWork(todo, () => ({ issue: null }))}
              />
            </>
          ) : (
            <>
              <EditableText
                label="Link an issue"
                className="flush"
                placeholder="None. Paste a link"
                value=""
                repeating
                onSave={(text) => withAddress(text, saveIssue)}
              />
              {connected && <Button onClick={() => void createIssue(todo)}>Create one…</Button>}
            </>
          )}
        </div>
      </Section>
    </>
  );
}
