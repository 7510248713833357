import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';

/** Shows a key beside a menu entry. The page goes on handling it. */
export const showingKeys = (keys?: string): MenuItemConstructorOptions =>
  keys
    ? {
        accelerator: keys.replace('Mod', 'CommandOrControl').replace('Arrow', ''),
        registerAccelerator: false,
      }
    : {};

export function popUpMenu(
  window: BrowserWindow,
  entries: { label: string; keys?: string }[],
): Promise<number | null> {
  return new Promise((resolve) => {
    const template = entries.map(({ label, keys }, at) => ({
      label: label.replaceAll('&', '&&'),
      ...showingKeys(keys),
      click: () => resolve(at),
    }));
    // On some systems the menu reports that it has closed before it reports the click.
    Menu.buildFromTemplate(template).popup({ window, callback: () => setTimeout(() => resolve(null), 100) });
  });
}

/** Electron gives text no menu of its own. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && selectionText === '') return;
    Menu.buildFromTemplate([
      { role: 'cut', enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', enabled: editFlags.canPaste },
      { role: 'selectAll', visible: isEditable },
    ]).popup({ window });
  });
}
