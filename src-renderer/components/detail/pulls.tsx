// The pull requests that an issue or a workstream holds.
import { ChevronDown, ChevronRight, GitMerge, GitPullRequest, Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { Work } from '../../../src-shared/records';
import type { PullDetails } from '../../../src-shared/records/github-details';
import type { ItemView } from '../../../src-shared/rules/views';
import { pullsOf, type WorkstreamPull } from '../../../src-shared/rules/workstream-pulls';
import { act, showUndoable } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { Link } from '../../ui/controls/link';
import { pressButtonsOnce } from '../../ui/controls/once';
import { Problem } from '../../ui/controls/states';
import { showDetail } from '../../ui/place';
import { showToast } from '../../ui/toast';
import { actionsOn, performStep } from '../github/next-action';
import { editWork, NO_WORK } from './edit-work';
import { Section } from './parts';
import { PullOutline, PullSections } from './pull-details';
import { useGitHubDetails } from './use-github-details';

const isRowOf = (entry: WorkstreamPull, row: Work['pulls'][number]) =>
  pullsOf({ work: { ...NO_WORK, pulls: [row] }, observed: null })[0]?.id === entry.id;

/** One that only GitHub links to the issue cannot be removed here. */
export const isListed = ({ work }: ItemView, entry: WorkstreamPull) =>
  work?.pulls.some((row) => isRowOf(entry, row)) === true;

export async function removePull(item: ItemView, entry: WorkstreamPull) {
  if (await editWork(item, ({ pulls }) => ({ pulls: pulls.filter((row) => !isRowOf(entry, row)) })))
    showUndoable(`Removed ${entry.ref}`);
}

async function addPulls(id: string, text: string) {
  const result = await act('todos.addPulls', { id, text });
  if (result?.tracked.length) showToast({ text: `Already tracked: ${result.tracked.join(', ')}` });
  return result;
}

export const ownActionsOn = ({ pull }: WorkstreamPull) => (pull?.mine ? actionsOn(pull) : []);

export const statusWords = ({ status, url }: WorkstreamPull) =>
  status || (url ? 'Not checked' : 'Needs its owner, as owner/repo#12');

export function PullMark({ entry }: { entry: WorkstreamPull }) {
  const Icon = entry.state === 'merged' ? GitMerge : GitPullRequest;
  return <Icon className="pull-mark" />;
}

interface EntryProps {
  item: ItemView;
  entry: WorkstreamPull;
  details: PullDetails[] | undefined;
}

function PullBody({ item, entry, details: all }: EntryProps) {
  const { pull } = entry;
  if (!pull) return null;
  const details = all?.find(({ url }) => url === pull.url);
  return (
    <>
      <PullOutline pull={pull} details={details} />
      <div className="next-step-buttons">
        {ownActionsOn(entry).map((action) => (
          <Button key={action.kind} onClick={() => void performStep(item.id, action)}>
            {action.verb}…
          </Button>
        ))}
      </div>
      <PullSections pull={pull} details={details} />
    </>
  );
}

/** The details beside a workstream's page, while the chosen row is a pull request. */
export function PullPane({ item, entry }: Omit<EntryProps, 'details'>) {
  const { details, problem } = useGitHubDetails(item);
  return (
    <section className="detail" aria-label="Details" {...pressButtonsOnce}>
      <header className="detail-header">
        <span className="grow muted selectable">
          <Link url={entry.url ?? ''}>{entry.ref} ↗</Link>
        </span>
        <IconButton icon={X} label="Close details" onClick={() => showDetail()} />
      </header>
      <div className="detail-body pull-pane">
        <h2 className="pull-title selectable">{entry.title || entry.ref}</h2>
        <p className="pull-aside">{statusWords(entry)}</p>
        <PullBody item={item} entry={entry} details={details?.pulls} />
        <Problem>{problem}</Problem>
      </div>
    </section>
  );
}

/** One line that unfolds into the pull request's details. That of the user's move starts unfolded. */
function PullEntry(props: EntryProps) {
  const { item, entry } = props;
  const { ref, url, title, pull } = entry;
  const [unfolded, setUnfolded] = useState(item.move === 'mine' && item.moveDetail?.url === url);
  return (
    <>
      <div className="detail-line pull">
        <PullMark entry={entry} />
        <div className="grow value">
          <div className="clip">
            <Link url={url ?? ''}>{ref}</Link> {title}
          </div>
          <div className="muted clip">{statusWords(entry)}</div>
        </div>
        {isListed(item, entry) && (
          <IconButton icon={X} label={`Remove ${ref}`} onClick={() => void removePull(item, entry)} />
        )}
        {pull && (
          <IconButton
            icon={unfolded ? ChevronDown : ChevronRight}
            label={`Details of ${ref}`}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          />
        )}
      </div>
      {pull && unfolded && (
        <div className="pull-unfolded" role="group" aria-label={ref}>
          <PullBody {...props} />
        </div>
      )}
    </>
  );
}

/** An issue's pull requests. A workstream has its own among the rows of its page. */
export function Pulls({ item, details }: Omit<EntryProps, 'entry'>) {
  return (
    <Section title="Pull requests">
      {pullsOf(item).map((entry) => (
        <PullEntry key={entry.id} item={item} entry={entry} details={details} />
      ))}
      <div className="detail-line">
        <Plus />
        <EditableText
          label="Add a pull request"
          placeholder="Add a pull request"
          value=""
          repeating
          onSave={(text) => addPulls(item.id, text)}
        />
      </div>
    </Section>
  );
}
