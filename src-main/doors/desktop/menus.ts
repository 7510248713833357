import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { PAGE_NAMES, type MenuCommand } from '../../../src-shared/pages';
import { devServer } from './support/addresses';
import { showingKeys } from './windows/context-menu';
import type { Windows } from './windows/windows';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

/** The entries that open each window. The tray's menu and the application's menu share them. */
function windowEntries(windows: Windows): MenuItemConstructorOptions[] {
  return [
    { label: 'Today', click: () => windows.show('today') },
    { label: 'Quick add', click: () => windows.show('add') },
    { label: 'Open Tend', click: () => windows.show('window') },
  ];
}

const settings = (windows: Windows) => ({
  label: 'Settings',
  click: () => windows.show('window', { page: 'settings' }),
});

export function trayMenu(windows: Windows, summary: string, actions: MenuItemConstructorOptions[]): Menu {
  return Menu.buildFromTemplate([
    // A single ampersand would mark a menu key.
    ...summary.split('\n').map((line) => ({ label: line.replaceAll('&', '&&'), enabled: false })),
    SEPARATOR,
    ...windowEntries(windows),
    SEPARATOR,
    ...actions,
    SEPARATOR,
    settings(windows),
    { label: 'Quit Tend', click: () => app.quit() },
  ]);
}

export function applicationMenu(windows: Windows): Menu {
  const isMac = process.platform === 'darwin';
  const command = (label: string, name: MenuCommand, keys?: string) => ({
    label,
    ...showingKeys(keys),
    click: () => windows.perform(name),
  });
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        ...windowEntries(windows),
        command('New workstream…', 'newWorkstream'),
        command('New list…', 'newList'),
        SEPARATOR,
        command('Refresh from GitHub', 'refresh', 'Mod+r'),
        command('Sweep reminders', 'sweep'),
        SEPARATOR,
        command('Import…', 'importFile'),
        command('Export as JSON…', 'exportJson'),
        SEPARATOR,
        { role: 'close' },
        ...(isMac ? [] : [{ role: 'quit' } as const]),
      ],
    },
    {
      label: '&Edit',
      // Undo's keys belong to the page. macOS needs the items for text fields, and asks the page first.
      submenu: [
        { role: 'undo', registerAccelerator: false },
        { role: 'redo', registerAccelerator: false },
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll', registerAccelerator: false },
        SEPARATOR,
        command('Undo the last change', 'undo'),
        command('Redo it', 'redo'),
        command('Copy the standup note', 'copyStandup'),
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        ...(devServer ? [{ role: 'toggleDevTools' } as const] : []),
      ],
    },
    {
      label: '&Go',
      submenu: [
        command('Search…', 'palette', 'Mod+k'),
        SEPARATOR,
        ...PAGE_NAMES.map(({ name, title, keys }) => ({
          label: title,
          ...showingKeys(keys),
          click: () => windows.show('window', { page: name }),
        })),
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [command('Keyboard shortcuts', 'shortcuts'), command('Welcome to Tend', 'welcome')],
    },
  ]);
}
