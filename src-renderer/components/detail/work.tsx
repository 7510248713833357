import { X } from 'lucide-react';
import { refIn, refUrl } from '../../../src-shared/text/github-ref';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { Button, IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { askForm, FormField } from '../../ui/controls/form';
import { Link } from '../../ui/controls/link';
import { goTo, place, workstreamPage } from '../../ui/place';
import { showToast } from '../../ui/toast';
import { useGitHub } from '../github/freshness';
import { editWork, labelIn, NO_WORK, withAddress } from './edit-work';
import { Section } from './parts';

async function createIssue({ id, title, work }: ItemView) {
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

export function Goal({ item }: { item: ItemView }) {
  return (
    <EditableText
      label="Goal"
      className="goal"
      placeholder="Add a goal"
      multiline
      autosave
      value={item.work?.goal ?? ''}
      onSave={(goal) => editWork(item, () => ({ goal }))}
    />
  );
}

/** A workstream's goal and steps are on its page, so its details only lead there and hold its issue. */
export function Plan({ item }: { item: ItemView }) {
  const connected = useGitHub() !== null;
  const page = workstreamPage(item.id);
  const isElsewhere = place.useValue().page !== page;
  const { issue } = item.work ?? NO_WORK;
  const saveIssue = (ref: string) =>
    editWork(item, () => ({ issue: refUrl(refIn(ref) as NonNullable<ReturnType<typeof refIn>>) }));
  return (
    <>
      {isElsewhere && (
        <div className="detail-line">
          <Button onClick={() => goTo(page)}>Show its steps</Button>
        </div>
      )}
      {(connected || issue) && (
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
                  onClick={() => void editWork(item, () => ({ issue: null }))}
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
                {connected && <Button onClick={() => void createIssue(item)}>Create one…</Button>}
              </>
            )}
          </div>
        </Section>
      )}
    </>
  );
}
