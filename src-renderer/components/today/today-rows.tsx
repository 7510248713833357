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

export const todayRows = (area?: Area): RowSource<ListedRow> => ({
  key: ['today.withSuggestions', area],
  fetch: (slice) => call('today.withSuggestions', { area, ...slice }),
});

export const TODAY_ROWS = todayRows();

export const TODAY_ORDER: Reorder<ListedRow> = {
  canMove: (row) => !isSuggestion(row),
  move: ({ id }, side, other) => act('today.move', { id, side, other: other.id }),
};

export function NothingToday({ children }: { children?: ReactNode }) {
  const hotkey = useRead('settings.get', {}).data?.hotkey;
  const github = useGitHub();
  const { hotkeyProblem } = useDesktopStatus();
  return (
    <Empty icon={Sun} title="Nothing needs you now">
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
