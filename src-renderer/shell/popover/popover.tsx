import { AppWindow } from 'lucide-react';
import { useState } from 'react';
import type { Place } from '../../../src-shared/bridge';
import { desktop, usePageEvent } from '../../api/bridge';
import { useNow } from '../../api/queries';
import { NextMeeting } from '../../components/calendar/meeting-day';
import { CaptureBox } from '../../components/capture/capture-box';
import { RefreshButton } from '../../components/github/tools';
import { refreshGitHub } from '../../components/github/refresh';
import { linkOf } from '../../components/items/working-actions';
import { ItemList } from '../../components/items/item-list';
import { isItem } from '../../components/items/other-rows';
import { SUGGESTION_ROWS } from '../../components/suggestions/suggestion-row';
import { CloseQuestions } from '../../components/sweep/close-questions';
import { FoldedCloses } from '../../components/sweep/todays-closes';
import { OverdueLine } from '../../components/today/overdue-line';
import { sortOut } from '../../components/today/sort-out';
import { NothingToday, todayOrder, todayRows } from '../../components/today/today-rows';
import { NowCard } from '../../components/work/now-card';
import { openLink, redo, undo } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { closeAllDialogs } from '../../ui/controls/dialogs';
import { fitWindow } from '../../ui/fit-window';
import { formatDay } from '../../../src-shared/time/date-words';
import { useShortcuts } from '../../ui/keyboard/keys';
import { usePagedRows } from '../../ui/list/paged-rows';
import { focusCapture } from '../../ui/list/row-list';
import { useSelection } from '../../ui/list/selection';
import { Toasts } from '../../ui/controls/toasts';
import { PopoverFooter } from './footer';
import './popover.css';
import { showShortcuts } from './shortcuts';

const openWindow = (place: Place) => void desktop('show', 'window', place);

/** What the tray icon opens. */
export function Popover() {
  const now = useNow();
  const [isUnfolded, setUnfolded] = useState(false);
  const rows = usePagedRows(todayRows(undefined, !isUnfolded));
  const selection = useSelection(rows);
  const { current } = selection;
  const item = current && isItem(current) ? current : undefined;
  const link = item ? linkOf(item) : current?.link;
  const showDetails = () => openWindow({ page: 'today', id: item?.id });

  usePageEvent('shown', () => {
    closeAllDialogs();
    setUnfolded(false);
    selection.reset();
    document.querySelector('.row-list')?.scrollTo(0, 0);
    focusCapture();
  });
  useShortcuts({
    Escape: () => void desktop('hide'),
    n: focusCapture,
    '?': showShortcuts,
    'Shift+o': () => sortOut(),
    'Mod+r': () => refreshGitHub(),
    'Mod+o': () => openWindow({ page: 'today' }),
    'Mod+z': undo,
    'Mod+Shift+z': redo,
  });

  return (
    <main ref={fitWindow} className="floating popover">
      <header>
        <h1>Today</h1>
        <NextMeeting>
          <span className="grow muted">{formatDay(now.today, now.today)}</span>
        </NextMeeting>
        <RefreshButton />
        <IconButton icon={AppWindow} label="Open Tend" onClick={() => openWindow({ page: 'today' })} />
      </header>
      <CaptureBox name="popover" placeholder="Add to Today" lands={{ planned: now.today }} autoFocus />
      <NowCard onOpen={(id) => openWindow({ page: 'todos', id })} />
      <ItemList
        label="Today"
        others={SUGGESTION_ROWS}
        rows={rows}
        selection={selection}
        mixed
        saysDay={(day) => day === now.today}
        compact
        reorder={todayOrder()}
        keys={{ Enter: () => (link ? openLink(link) : showDetails()), 'Shift+Enter': showDetails }}
        empty={<NothingToday />}
        onOpen={({ id }) => openWindow({ page: 'today', id })}
      />
      <FoldedCloses onOpen={(id) => openWindow({ page: 'reminders', id })} />
      <OverdueLine compact isOpen={isUnfolded} onToggle={() => setUnfolded(!isUnfolded)} />
      <CloseQuestions />
      <PopoverFooter onOpen={openWindow} />
      <Toasts />
    </main>
  );
}
