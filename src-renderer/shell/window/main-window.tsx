import { useEffect, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { usePageEvent } from '../../api/bridge';
import { useDesktopStatus } from '../../api/queries';
import { FolderNotice } from '../../components/folder/folder-notice';
import { importDropped } from '../../components/import/import-dialog';
import { itemIdAt } from '../../components/mail/files';
import { SourceProblems } from '../../components/sources/sources';
import { CloseQuestions } from '../../components/sweep/close-questions';
import { SyncProblem } from '../../components/sync/sync-problem';
import { AboutYouPage } from '../../pages/lists/about-you-page';
import { TodayPage } from '../../pages/today/today-page';
import { HotkeyProblem } from '../../ui/controls/hotkey-problem';
import { useShortcuts } from '../../ui/keyboard/keys';
import { goTo, place, showDetail } from '../../ui/place';
import { focusList } from '../../ui/list/row-list';
import { Problem } from '../../ui/controls/states';
import { Toasts } from '../../ui/controls/toasts';
import { PAGES } from './pages';
import { openPalette } from './palette';
import { followRequest } from './requested-places';
import { Sidebar } from './sidebar';
import './sidebar.css';
import './window.css';
import { WelcomePage } from '../../pages/welcome/welcome-page';
import { keyMapOf } from '../../ui/keyboard/commands';
import { COMMANDS } from './commands';
import { findOwnPage } from './own-pages';

/** These have no fixed place in the sidebar. */
const OTHER_PAGES: Record<string, ComponentType> = { welcome: WelcomePage, 'about-you': AboutYouPage };

function closeDetail() {
  // The details close first, so that a list that has no cursor puts one on its first row.
  flushSync(() => showDetail());
  focusList();
}

export function MainWindow() {
  const { page } = place.useValue();
  const { notificationProblem, trayProblem } = useDesktopStatus();
  const own = findOwnPage(page);
  const Page = PAGES.find(({ name }) => name === page)?.Page ?? OTHER_PAGES[page] ?? TodayPage;

  useEffect(() => followRequest(place.get()), [page]);

  usePageEvent(
    'menu',
    ({ command }) => void (command === 'palette' ? openPalette() : COMMANDS[command].run()),
  );

  useShortcuts({
    ...Object.fromEntries(PAGES.map(({ name, keys }) => [keys, () => goTo(name)])),
    ...keyMapOf(Object.values(COMMANDS)),
    'Mod+k': openPalette,
    '/': openPalette,
    ArrowDown: () => document.querySelector('.row-list') !== null && focusList(),
    j: focusList,
    Escape: closeDetail,
  });

  return (
    <div
      className="window"
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        const { files } = event.dataTransfer;
        if (files.length === 0) return;
        event.preventDefault();
        void importDropped([...files], itemIdAt(event.target));
      }}
    >
      <Sidebar />
      <main>
        {page === 'today' && (
          <Problem>{[trayProblem, notificationProblem].filter(Boolean).join(' ')}</Problem>
        )}
        {page === 'today' && <HotkeyProblem />}
        {(page === 'today' || page === 'todos') && <SourceProblems />}
        {(page === 'today' || page === 'todos') && <SyncProblem />}
        {page !== 'settings' && <FolderNotice />}
        <div className="panes">{own ? <own.Page key={page} name={own.name} /> : <Page key={page} />}</div>
        {page !== 'approvals' && <CloseQuestions />}
        <Toasts />
      </main>
    </div>
  );
}
