import {
  BrushCleaning,
  CalendarClock,
  CalendarCheck,
  ClipboardCopy,
  Copy,
  DatabaseBackup,
  Download,
  FileText,
  Stamp,
  Keyboard,
  Layers,
  Mail,
  Moon,
  Pin,
  Plus,
  Power,
  Redo2,
  RefreshCw,
  Sprout,
  Sun,
  SunMoon,
  Trash2,
  Undo2,
  Upload,
  UserRound,
} from 'lucide-react';
import { desktop } from '../../api/bridge';
import { refreshGitHub } from '../../components/github/refresh';
import { chooseImport } from '../../components/import/import-dialog';
import { newList } from '../../components/lists/new-list';
import { showPriorities } from '../../components/sweep/priorities';
import { sweepNow } from '../../components/sweep/sweep-now';
import { showSweepReport } from '../../components/sweep/sweep-report';
import { chooseAndDuplicate, newWorkstream } from '../../components/workstreams/create';
import { sortOut } from '../../components/today/sort-out';
import { reviewWeek } from '../../components/week/review';
import { copyStandup } from '../../pages/logbook/note-view';
import { exportJson } from '../../pages/settings/data';
import { saveSettings } from '../../pages/settings/parts';
import { emptyTrash } from '../../pages/trash/trash-page';
import { act, redo, showError, undo } from '../../ui/act';
import type { Command } from '../../ui/keyboard/commands';
import { goTo } from '../../ui/place';
import { focusCapture } from '../../ui/list/row-list';
import { showToast } from '../../ui/toast';
import { showShortcuts } from './shortcuts';

function startAdding() {
  if (document.querySelector('.capture')) focusCapture();
  else void desktop('show', 'add');
}

/** What can be done from any page of the window. */
export const COMMANDS = {
  add: { label: 'Add something', icon: Plus, keys: ['n', 'Mod+n'], run: startAdding },
  newWorkstream: { label: 'New workstream…', synonyms: 'create project', icon: Layers, run: newWorkstream },
  duplicate: {
    label: 'Duplicate a workstream…',
    synonyms: 'copy project template',
    icon: Copy,
    run: chooseAndDuplicate,
  },
  newList: { label: 'New list…', icon: Plus, run: () => newList() },
  sortOut: {
    label: 'Sort out what is overdue…',
    icon: CalendarClock,
    keys: ['Shift+o'],
    run: () => sortOut(),
  },
  reviewWeek: { label: 'Weekly review…', icon: CalendarCheck, run: reviewWeek },
  copyStandup: { label: 'Copy the standup note', icon: ClipboardCopy, run: copyStandup },
  sweep: { label: 'Sweep reminders now', icon: BrushCleaning, run: sweepNow },
  refresh: { label: 'Refresh from GitHub', icon: RefreshCw, keys: ['Mod+r'], run: () => refreshGitHub() },
  report: { label: 'Sweep report', icon: FileText, run: showSweepReport },
  priorities: { label: 'Edit your priorities', icon: Pin, run: showPriorities },
  importFile: { label: 'Import…', icon: Download, run: () => chooseImport('file') },
  addMail: { label: 'Make a reminder from an .eml file…', icon: Mail, run: () => chooseImport('file') },
  importFolder: { label: 'Import a folder…', icon: Download, run: () => chooseImport('folder') },
  exportJson: { label: 'Export everything as JSON…', icon: Upload, run: () => exportJson().catch(showError) },
  backUp: {
    label: 'Back up now',
    icon: DatabaseBackup,
    run: async () => (await act('backups.create', {})) && showToast({ text: 'Backed up' }),
  },
  approve: { label: 'Review and approve proposals', icon: Stamp, run: () => goTo('approvals') },
  emptyTrash: { label: 'Empty Trash…', icon: Trash2, run: emptyTrash },
  light: { label: 'Appearance: light', icon: Sun, run: () => saveSettings({ theme: 'light' }) },
  dark: { label: 'Appearance: dark', icon: Moon, run: () => saveSettings({ theme: 'dark' }) },
  system: {
    label: 'Appearance: same as the system',
    icon: SunMoon,
    run: () => saveSettings({ theme: 'system' }),
  },
  undo: { label: 'Undo', icon: Undo2, keys: ['Mod+z'], run: () => undo() },
  redo: { label: 'Redo', icon: Redo2, keys: ['Mod+Shift+z'], run: redo },
  shortcuts: { label: 'Keyboard shortcuts', icon: Keyboard, keys: ['?'], run: showShortcuts },
  quit: { label: 'Quit Tend', icon: Power, run: () => desktop('quit') },
  aboutYou: { label: 'About you: what Tend remembers', icon: UserRound, run: () => goTo('about-you') },
  welcome: { label: 'Welcome to Tend', icon: Sprout, run: () => goTo('welcome') },
} satisfies Record<string, Command>;
