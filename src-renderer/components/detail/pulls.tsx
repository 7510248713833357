import { ChevronDown, ChevronRight, GitMerge, GitPullRequest, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { refIn, refUrl } from '../../../src-shared/text/github-ref';
import type { PullDetails } from '../../../src-shared/records/github-details';
import { pullStatus } from '../../../src-shared/rules/pulls';
import type { ItemView } from '../../../src-shared/rules/views';
import { act } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { Link } from '../../ui/controls/link';
import { showToast } from '../../ui/toast';
import { actionsOn, performStep } from '../github/next-action';
import { editWork, labelIn } from './edit-work';
import { Section } from './parts';
import { PullOutline, PullSections } from './pull-details';

/** The pull requests that the user listed, with what GitHub knows of them, then those that only GitHub links. */
function pullsOf({ work, observed }: ItemView) {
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

interface EntryProps {
  item: ItemView;
  entry: ReturnType<typeof pullsOf>[number];
  details: PullDetails | undefined;
}

/** One line that unfolds into the pull request's details. That of the user's move starts unfolded. */
function PullEntry({ item, entry: { ref, title, status, pull, removable }, details }: EntryProps) {
  const [unfolded, setUnfolded] = useState(item.move === 'mine' && item.moveDetail?.url === pull?.url);
  const found = refIn(ref);
  const label = labelIn(ref);
  const actions = pull?.mine ? actionsOn(pull) : [];
  const remove = () => editWork(item, ({ pulls }) => ({ pulls: pulls.filter((each) => each.ref !== ref) }));
  return (
    <>
      <div className="detail-line pull">
        {pull?.state === 'merged' ? <GitMerge /> : <GitPullRequest />}
        <div className="grow value">
          <div className="clip">
            <Link url={pull?.url ?? (found ? refUrl(found) : '')}>{label}</Link> {pull?.title ?? title}
          </div>
          <div className="muted clip">
            {pull
              ? pullStatus(pull)
              : status || (found ? 'Not checked' : 'Needs its owner, as owner/repo#12')}
          </div>
        </div>
        {removable && <IconButton icon={X} label={`Remove ${label}`} onClick={() => void remove()} />}
        {pull && (
          <IconButton
            icon={unfolded ? ChevronDown : ChevronRight}
            label={`Details of ${label}`}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          />
        )}
      </div>
      {pull && unfolded && (
        <div className="pull-unfolded" role="group" aria-label={label}>
          <PullOutline pull={pull} details={details} />
          <div className="next-step-buttons">
            {actions.map((action) => (
              <Button key={action.kind} onClick={() => void performStep(item.id, action)}>
                {action.verb}…
              </Button>
            ))}
          </div>
          <PullSections pull={pull} details={details} />
        </div>
      )}
    </>
  );
}

export function Pulls({ item, details }: { item: ItemView; details: PullDetails[] }) {
  return (
    <Section title="Pull requests">
      {pullsOf(item).map((entry) => (
        <PullEntry
          key={entry.ref}
          item={item}
          entry={entry}
          details={details.find(({ url }) => url === entry.pull?.url)}
        />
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
