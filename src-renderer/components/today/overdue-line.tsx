import { plural } from '../../../src-shared/text';
import { useRead } from '../../api/queries';
import { FoldLine } from '../../ui/controls/fold-line';
import { sortOut } from './sort-out';
import type { Area } from './today-rows';

interface Props {
  area?: Area;
  /** Its items are then the list's last section. */
  isOpen: boolean;
  onToggle: () => void;
  /** Leaves out how old the oldest is. */
  compact?: boolean;
}

/** Scrolls to the rows that are about to join the end of the list. */
function showNextRows(): void {
  const rows = document.querySelector<HTMLElement>('.row-list > div');
  if (!rows) return;
  const end = rows.offsetHeight;
  const observer = new ResizeObserver(() => {
    if (rows.offsetHeight === end) return;
    observer.disconnect();
    rows.parentElement?.scrollTo(0, end);
  });
  observer.observe(rows);
}

/** Stands for the older overdue items, when there are too many to sit in the Today section. */
export function OverdueLine({ area, compact, isOpen, onToggle }: Props) {
  const folded = useRead('today.folded', { area }).data;
  if (!folded) return null;
  function toggle() {
    if (!isOpen) showNextRows();
    onToggle();
  }
  const areOthersAbove = folded.total > folded.count;
  const label = (
    <>
      <span className="late">
        {folded.count.toLocaleString()} {areOthersAbove && 'more '}overdue
      </span>
      {!compact && `, the oldest by ${plural(folded.oldestDays, 'day')}`}
    </>
  );
  return (
    <FoldLine label={label} isOpen={isOpen} onToggle={toggle}>
      <button className="toast-action" onClick={() => void sortOut(area)}>
        {areOthersAbove ? `Sort out all ${folded.total.toLocaleString()}…` : 'Sort out…'}
      </button>
    </FoldLine>
  );
}
