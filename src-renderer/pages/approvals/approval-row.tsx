import { Check, CircleCheck, CircleHelp, ExternalLink, X } from 'lucide-react';
import { isPreselected, type ApprovalRow, type ProposalView } from '../../../src-shared/records/proposals';
import { plural } from '../../../src-shared/text';
import { useNow } from '../../api/queries';
import { Hint } from '../../components/items/item-row';
import { ModelMark } from '../../components/sweep/model-reading';
import { reasonWords } from '../../components/sweep/reason-words';
import { openLink } from '../../ui/act';
import { Button, IconButton, Tick } from '../../ui/controls/buttons';
import { relativeDue } from '../../../src-shared/time/date-words';
import { showDetail } from '../../ui/place';
import { RowText } from '../../ui/list/row-text';
import { Select } from '../../ui/controls/select';
import { keepOpen, restoreClosed } from '../../components/sweep/answers';
import { answersFor, approve, canSwitch, decline, switchVerb } from './decisions';
import { editProposedTodo } from './edit-todo';

function Subject({ proposal }: { proposal: ProposalView }) {
  const { target, age, pinned, byModel, todo, reminder, title, verb, why } = proposal;
  const { today } = useNow();
  const due = todo?.due ?? reminder?.dueAt;
  const ageWords = age !== null && (age <= 0 ? 'new today' : `${plural(age, 'day')} old`);
  return (
    <RowText
      notes={[target ?? (todo?.ref !== title && todo?.ref), ageWords, pinned && target && 'pinned']}
      facts={[
        why,
        due && `Due ${relativeDue(due, today)}`,
        reminder?.sentence && `“${reminder.sentence}”`,
        byModel && verb === 'add' && 'title by the model',
        !isPreselected(proposal) && verb !== 'ask' && 'not preselected',
      ]}
      tooltip={`${title}\n${why}`}
    >
      {byModel && <ModelMark />}
      <Hint hint={todo?.hint ?? null} />
      {title}
    </RowText>
  );
}

function Verb({ proposal }: { proposal: ProposalView }) {
  if (canSwitch(proposal)) {
    return (
      <Select
        label="Close as"
        tabIndex={-1}
        value={proposal.verb}
        options={{ complete: 'Complete', dismiss: 'Dismiss' }}
        onChange={() => void switchVerb(proposal)}
      />
    );
  }
  if (!proposal.todo && !proposal.reminder) return <span className="value muted">Will {proposal.verb}</span>;
  return (
    <Button
      look="quiet"
      tabIndex={-1}
      onClick={() => (proposal.reminder ? showDetail(proposal.id) : void editProposedTodo(proposal))}
    >
      Edit…
    </Button>
  );
}

export function ApprovalRowContent({
  row,
  chosen,
  onToggle,
}: {
  row: ApprovalRow;
  chosen: boolean;
  onToggle: () => void;
}) {
  if (row.row === 'closed') {
    return (
      <>
        <CircleCheck className="approval-mark" data-closed />
        <RowText notes={[row.reminderId]} facts={[row.why]} faded tooltip={row.why}>
          {row.title}
        </RowText>
        <Button tabIndex={-1} onClick={() => void restoreClosed(row)}>
          Restore
        </Button>
      </>
    );
  }
  const answers = answersFor(row);
  if (answers) {
    return (
      <>
        <CircleHelp className="approval-mark" />
        {row.verb !== 'ask' ? (
          <RowText facts={[row.target, row.why]}>
            <span className="lost-value">{row.title}</span>
          </RowText>
        ) : (
          <>
            <Subject proposal={row} />
            <div className="row-tools">
              <IconButton icon={X} label="Keep it open" tabIndex={-1} onClick={() => void keepOpen(row)} />
            </div>
          </>
        )}
        <div className="approval-answers">
          {answers.map(({ label, run }) => (
            <Button key={label} tabIndex={-1} onClick={() => void run(row)}>
              {label}
            </Button>
          ))}
        </div>
      </>
    );
  }
  const link = row.todo?.link;
  // The item is still open, so a bare “Done” would misstate it.
  const reason = row.reason === 'done' ? 'Looks done' : row.reason && reasonWords(row.reason);
  const chip = reason ?? row.todo?.priority;
  return (
    <>
      <Tick
        shape="square"
        tabIndex={-1}
        label={`Include ${row.title}`}
        checked={chosen}
        onToggle={onToggle}
      />
      <Subject proposal={row} />
      <div className="row-tools">
        {link && (
          <IconButton icon={ExternalLink} label="Open link" tabIndex={-1} onClick={() => openLink(link)} />
        )}
        <IconButton
          icon={Check}
          label="Approve this one"
          tabIndex={-1}
          onClick={() => void approve([row.id])}
        />
        <IconButton icon={X} label="Decline this one" tabIndex={-1} onClick={() => void decline([row.id])} />
      </div>
      {chip && <span className="chip">{chip}</span>}
      <div className="approval-verb">
        <Verb proposal={row} />
      </div>
    </>
  );
}
