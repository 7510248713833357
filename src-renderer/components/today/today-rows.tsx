import { Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { useDesktopStatus, useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Kbd } from '../../ui/keyboard/keys';
import type { RowSource } from '../../ui/list/paged-rows';
import type { Reorder } from '../../ui/list/row-reorder';
import { Empty } from '../../ui/controls/states';
import { useGitHub } from '../github/freshness';
import { isSuggestion, type ListedRow } from '../suggestions/commands';

export type Area = NonNullable<ItemView['domain']>;

/** With `fold`, the list leaves out what the overdue line stands for. */
export const todayRows = (area?: Area, fold = true): RowSource<ListedRow> => ({
  key: ['today.withSuggestions', area, fold],
  fetch: (slice) => call('today.withSuggestions', { area, fold, ...slice }),
});

export const TODAY_ROWS = todayRows();

export const todayOrder = (area?: Area): Reorder<ListedRow> => ({
  canMove: (row) => !isSuggestion(row),
  move: ({ id }, side, other) => act('today.move', { id, side, other: other.id, area }),
});

export function NothingToday({ area, children }: { area?: Area; children?: ReactNode }) {
  const folded = useRead('today.folded', { area }).data;
  const hotkey = useRead('settings.get', {}).data?.hotkey;
  const github = useGitHub();
  const { hotkeyProblem } = useDesktopStatus();
  return (
    <Empty icon={Sun} title={folded ? 'Nothing new for today' : 'Nothing needs you now'}>
      <p>What is planned, due, P0 or P1 shows here.{github && ' So does your move on GitHub.'}</p>
      {hotkey && !hotkeyProblem && (
        <p>
          Press <Kbd keys={hotkey} /> in any app to add something.
        </p>
      )}
      {children}
    </Empty>
  );
}
