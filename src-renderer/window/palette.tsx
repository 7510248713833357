import {
  Bookmark,
  Download,
  FileText,
  List,
  Pin,
  Plus,
  Redo2,
  RefreshCw,
  ScanSearch,
  Undo2,
} from 'lucide-react';
import { redo, undo } from '../api/act';
import { call } from '../api/bridge';
import { showPriorities } from '../approvals/priorities';
import { scanGitHub } from '../approvals/scan-result';
import { sweepNow } from '../approvals/sweep-now';
import { showSweepReport } from '../approvals/sweep-report';
import { refreshGitHub } from '../github/refresh';
import { chooseImport } from '../import/import-dialog';
import { askSearch } from '../items/search-picker';
import { newList } from '../lists/new-list';
import { importFromSlack } from '../slack/import';
import { Kbd } from '../ui/keys';
import type { Choice } from '../ui/picker';
import { PAGES } from './pages';
import { goTo, goToItem, listPage } from './place';

type Command = Choice<() => unknown>;

/** Searches every record, and offers the window's commands among the results. */
export async function openPalette(): Promise<void> {
  const commands: Command[] = [
    ...PAGES.map(({ name, title, icon, keys }) => ({
      label: `Go to ${title}`,
      icon,
      aside: keys && <Kbd keys={keys} />,
      value: () => goTo(name),
    })),
    ...(await call('lists.all', {})).map(({ name, title }) => ({
      label: `Go to ${title}`,
      icon: List,
      value: () => goTo(listPage(name)),
    })),
    { label: 'New list…', icon: Plus, value: () => newList() },
    { label: 'Sweep reminders now', icon: RefreshCw, value: sweepNow },
    {
      label: 'Refresh from GitHub',
      icon: RefreshCw,
      aside: <Kbd keys="Mod+r" />,
      value: () => refreshGitHub(),
    },
    { label: 'Scan GitHub', icon: ScanSearch, value: scanGitHub },
    { label: 'Import saved Slack messages', icon: Bookmark, value: importFromSlack },
    { label: 'Sweep report', icon: FileText, value: showSweepReport },
    { label: 'Edit your priorities', icon: Pin, value: showPriorities },
    { label: 'Import…', icon: Download, value: () => chooseImport('file') },
    { label: 'Import a folder…', icon: Download, value: () => chooseImport('folder') },
    { label: 'Undo', icon: Undo2, aside: <Kbd keys="Mod+z" />, value: () => undo() },
    { label: 'Redo', icon: Redo2, aside: <Kbd keys="Mod+Shift+z" />, value: redo },
  ];
  const picked = await askSearch({ title: 'Search', others: commands });
  if (typeof picked === 'function') picked();
  else if (picked) goToItem(picked);
}
