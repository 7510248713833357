import { Star, Trash2 } from 'lucide-react';
import { memo } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import { useNow } from '../../api/queries';
import { Button, IconButton, Tick } from '../../ui/controls/buttons';
import { RowText } from '../../ui/list/row-text';
import { pressTick, useIsTicking } from '../../ui/list/ticking';
import { Title } from '../../ui/controls/title';
import { nextActionOf } from '../github/next-action';
import { RowQuestion } from './row-question';
import { ITEM_ACTIONS } from './actions';
import { type ItemAction } from './action';
import './items.css';
import { factsOf, isWaitingRow, type RowLook } from './row-facts';
import { notesOf, RowDate, RowPriority } from './row-notes';

const { complete, reopen, restore, snooze, openLink, nextStep, markSeen, copyNudge } = ITEM_ACTIONS;

/** A chip that says what to do, such as `Fix CI`. */
export function Hint({ hint }: { hint: string | null }) {
  return hint && <span className="hint" data-hint={hint}>{`${hint} `}</span>;
}

/** A row of Waiting has none until it is to be chased, because there is nothing for the user to do. */
function hintOf(item: ItemView): string | null {
  if (isWaitingRow(item) && item.move !== 'mine') return null;
  return (item.move === 'mine' && item.moveDetail?.verb) || item.hint;
}

export function ItemTick({ item, inRow }: { item: ItemView; inRow?: boolean }) {
  const isTicking = useIsTicking(item.id);
  if (item.trashedAt) return <Trash2 className="muted" />;
  const closed = isClosed(item);
  const action = closed ? (restore.applies(item) ? restore : reopen) : complete;
  const toggle = () => action.run([item]);
  return (
    <Tick
      checked={closed || isTicking}
      label={`${action.label} ${item.title}`}
      tabIndex={inRow ? -1 : undefined}
      data-dismissed={item.dismissed}
      onToggle={() => void (inRow ? pressTick(item.id, toggle) : toggle())}
    />
  );
}

function ActionButton({ action, item, tabIndex }: { action: ItemAction; item: ItemView; tabIndex?: number }) {
  if (!action.applies(item)) return null;
  return (
    <IconButton
      icon={action.icon}
      label={action.label}
      tabIndex={tabIndex}
      onClick={() => void action.run([item])}
    />
  );
}

interface RowProps extends RowLook {
  item: ItemView;
  /** Why GitHub could not refresh it. */
  failure?: string;
}

export const ItemRow = memo(function ItemRow({ item, failure, ...look }: RowProps) {
  const now = useNow();
  const closed = isClosed(item) || item.trashedAt !== null;
  const action = !closed && !item.next?.waiting ? nextActionOf(item) : null;
  return (
    <>
      <ItemTick item={item} inRow />
      {!closed && <Hint hint={hintOf(item)} />}
      <RowText
        notes={notesOf(item, now, look)}
        facts={[
          ...factsOf(item, now, look),
          failure && (
            <span key="failure" className="late" title={failure}>
              Not refreshed
            </span>
          ),
        ]}
        below={<RowQuestion item={item} />}
        faded={closed || (item.blocked && item.move !== 'mine')}
      >
        {item.starred && <Star className="star" aria-label="Starred" role="img" />}
        <Title text={item.title} />
      </RowText>
      <div className="row-tools">
        <ActionButton action={openLink} item={item} tabIndex={-1} />
        <ActionButton action={markSeen} item={item} tabIndex={-1} />
        <ActionButton action={snooze} item={item} tabIndex={-1} />
        {action && !look.compact && (
          <Button tabIndex={-1} onClick={() => void nextStep.run([item])}>
            {action.verb}
          </Button>
        )}
      </div>
      <RowDate item={item} {...look} />
      {copyNudge.applies(item) && (isWaitingRow(item) || (item.move === 'mine' && !look.compact)) && (
        <Button tabIndex={-1} onClick={() => void copyNudge.run([item])}>
          {copyNudge.label}
        </Button>
      )}
      {restore.applies(item) && (
        <Button tabIndex={-1} onClick={() => void restore.run([item])}>
          Restore
        </Button>
      )}
      {!closed && <RowPriority item={item} {...look} />}
    </>
  );
});
