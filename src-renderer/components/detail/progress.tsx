import { Copy } from 'lucide-react';
import type { ItemView } from '../../../src-shared/rules/views';
import { STAGE_NAMES, STAGES } from '../../../src-shared/records/stages';
import { act, copy } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { LeftOff } from '../work/now-card';
import { DraftOffer, RemoveOffer, useWorktree } from '../work/offers';
import { Section } from './parts';

function Stages({ item: { id, stage: current } }: { item: ItemView }) {
  const reached = current ? STAGES.indexOf(current) : -1;
  return (
    <div className="stages" role="group" aria-label="Stage">
      {STAGES.map((stage, at) => (
        <button
          key={stage}
          aria-pressed={at === reached}
          data-reached={at <= reached}
          onClick={() => void act('work.setStage', { id, stage }, `Moved to ${STAGE_NAMES[stage]}`)}
        >
          {STAGE_NAMES[stage]}
        </button>
      ))}
    </div>
  );
}

/** How the work on a todo stands: an issue's stage, the plan, where the user left off, and the worktree. */
export function Progress({ item }: { item: ItemView }) {
  const { id, type, workPlan, leftOff, nowSince } = item;
  const worktree = useWorktree(id);
  const isStarted = leftOff !== '' || nowSince !== null;
  if (type !== 'Issue' && !workPlan && !isStarted && !worktree) return null;
  return (
    <Section title="Progress">
      {type === 'Issue' && <Stages item={item} />}
      <EditableText
        label="Work plan"
        className="work-plan"
        placeholder="Write the plan, or have an assistant save one"
        multiline
        autosave
        value={workPlan}
        onSave={(typed) => act('items.update', { id, workPlan: typed })}
      />
      {isStarted && <LeftOff todo={item} />}
      {worktree && (
        <div className="work-line">
          <span className="grow muted selectable" title={worktree.path}>
            Worktree on {worktree.branch}
            {item.done && worktree.keptBecause && `. ${worktree.keptBecause}`}
          </span>
          <IconButton
            icon={Copy}
            label="Copy the worktree’s path"
            onClick={() => copy(worktree.path, 'the path')}
          />
        </div>
      )}
      {worktree?.draft && <DraftOffer draft={worktree.draft} />}
      {worktree?.keptBecause === null && <RemoveOffer worktree={worktree} />}
    </Section>
  );
}
