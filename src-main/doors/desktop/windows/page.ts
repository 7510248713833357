import { BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions } from 'electron';
import type { PageEvent, Place, Surface } from '../../../../src-shared/bridge';
import { pageAddress } from '../support/addresses';
import { assetFile, builtFile } from '../support/app-files';
import { CHANNELS } from '../support/channels';
import { logFailure, logNote } from '../support/log';
import { returnFocus } from '../win32/focus';
import { offerTextMenu } from './context-menu';

/** A page that crashes again this soon would only loop, so it waits until it is next shown. */
const CRASH_LOOP_MS = 5000;

const background = () => (nativeTheme.shouldUseDarkColors ? '#1b1d1c' : '#ffffff');

/** A sandboxed window that holds one surface. */
export class Page {
  readonly window: BrowserWindow;
  private painted = false;
  private wanted = false;
  private isBehind = false;
  private lastCrash = -Infinity;

  constructor(
    readonly surface: Surface,
    options: BrowserWindowConstructorOptions,
    place?: Place,
  ) {
    this.window = new BrowserWindow({
      title: 'Tend',
      ...(surface === 'window' && { icon: assetFile('icon-256.png') }),
      backgroundColor: background(),
      show: false,
      ...options,
      webPreferences: {
        preload: builtFile('preload', 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    const followTheme = () => this.window.setBackgroundColor(background());
    nativeTheme.on('updated', followTheme);
    this.window.on('closed', () => nativeTheme.off('updated', followTheme));
    this.window.on('restore', () => this.send({ type: 'changed' }));
    this.window.on('page-title-updated', (event) => event.preventDefault());
    this.window.webContents.on('render-process-gone', (_event, { reason }) => this.recover(reason));
    this.window.webContents.once('did-finish-load', () => {
      this.painted = true;
      if (this.wanted) this.show();
    });
    offerTextMenu(this.window);
    this.load(place);
  }

  /** Shows and focuses the window, as soon as there is a page in it. */
  show(): void {
    this.wanted = true;
    if (!this.painted) return;
    if (this.window.webContents.isCrashed()) this.load();
    if (this.window.isMinimized()) this.window.restore();
    this.catchUp();
    this.send({ type: 'shown' });
    this.window.show();
    this.window.focus();
  }

  hide(): void {
    this.wanted = false;
    returnFocus(this.window);
    this.window.hide();
  }

  go(place: Place): void {
    // A page that is still loading cannot hear an event, but it reads its address.
    const { webContents } = this.window;
    if (!this.painted || webContents.isCrashed()) this.load(place);
    else this.send({ type: 'go', place });
  }

  /** A visible page hears of a change at once. A hidden one hears of it at `catchUp`, or when it is shown. */
  noteChange(): void {
    this.isBehind = true;
    if (this.window.isVisible()) this.catchUp();
  }

  catchUp(): void {
    if (this.isBehind) this.send({ type: 'changed' });
    this.isBehind = false;
  }

  send(event: PageEvent): void {
    if (this.window.isDestroyed() || this.window.webContents.isCrashed()) return;
    this.window.webContents.send(CHANNELS.event, event);
  }

  private load(place?: Place): void {
    this.window.loadURL(pageAddress(this.surface, place)).catch((error: unknown) => {
      // One load aborts the one before it.
      if ((error as { code?: string }).code !== 'ERR_ABORTED') logFailure(`Loading ${this.surface}`, error);
    });
  }

  private recover(reason: string): void {
    logNote(`The ${this.surface} page ended: ${reason}`);
    const looping = performance.now() - this.lastCrash < CRASH_LOOP_MS;
    this.lastCrash = performance.now();
    if (looping || reason === 'clean-exit') return;
    // Chromium is still clearing up the old process during this event.
    setImmediate(() => this.window.isDestroyed() || this.load());
  }
}
