import { Tray, type Menu } from 'electron';
import { assetFile } from '../support/app-files';
import type { Box } from '../support/placement';
import { nowLines, trayLook, type TrayCounts } from './tray-look';

export class TrayIcon {
  private readonly tray: Tray;
  private menu: Menu | undefined;
  private summary = '';
  private hasGitHub = false;
  private appearance = '';

  constructor(
    onClick: () => void,
    private readonly buildMenu: (summary: string, hasGitHub: boolean) => Menu,
  ) {
    this.tray = new Tray(assetFile('tray', trayLook({ today: 0, overdue: 0 }, process.platform).icon));
    this.tray.on('click', onClick);
    if (process.platform === 'darwin') this.tray.setIgnoreDoubleClickEvents(true);
    // On macOS an attached menu would also open on a left click. Linux supports only an attached menu.
    if (process.platform !== 'linux')
      this.tray.on('right-click', () => this.tray.popUpContextMenu(this.menu));
  }

  bounds(): Box {
    return this.tray.getBounds();
  }

  update(counts: TrayCounts, hasGitHub: boolean): void {
    const { icon, title, summary: counted } = trayLook(counts, process.platform);
    const summary = [counted, ...nowLines(counts)].join('\n');
    if (icon + title !== this.appearance) {
      this.appearance = icon + title;
      this.tray.setImage(assetFile('tray', icon));
      if (process.platform === 'darwin') this.tray.setTitle(title, { fontType: 'monospacedDigit' });
    }
    // Replacing the menu would close it under the user's pointer.
    if (summary === this.summary && hasGitHub === this.hasGitHub) return;
    this.summary = summary;
    this.hasGitHub = hasGitHub;
    this.menu = this.buildMenu(summary, hasGitHub);
    this.tray.setToolTip(`Tend: ${summary}`);
    if (process.platform === 'linux') this.tray.setContextMenu(this.menu);
  }
}
