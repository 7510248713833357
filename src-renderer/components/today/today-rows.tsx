import { Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../../api/bridge';
import { useDesktopStatus, useRead } from '../../api/queries';
import { Kbd } from '../../ui/keys';
import type { RowSource } from '../../ui/paged-rows';
import { Empty } from '../../ui/states';
import type { ListedRow } from '../suggestions/commands';

export const TODAY_ROWS: RowSource<ListedRow> = {
  key: ['today.withSuggestions'],
  fetch: (slice) => call('today.withSuggestions', slice),
};

export function NothingToday({ children }: { children?: ReactNode }) {
  const hotkey = useRead('settings.get', {}).data?.hotkey;
  const { hotkeyProblem } = useDesktopStatus();
  return (
    <Empty icon={Sun} title="Nothing needs you now">
      <p>What is due, overdue, P0, P1 or your move on GitHub shows here.</p>
      {hotkey && !hotkeyProblem && (
        <p>
          Press <Kbd keys={hotkey} /> in any app to add something.
        </p>
      )}
      {children}
    </Empty>
  );
}
