import { app } from 'electron';
import type { Surface } from '../../../../src-shared/bridge';
import type { Box, Size } from '../support/placement';
import { Page } from './page';

/** Where a panel of some size goes. It is fixed when the panel opens, so resizing never follows the pointer. */
export type Placer = (size: Size) => Box;

/** A click on the tray icon first takes the focus, which hides the popover; the click arrives within this time. */
const BLUR_TO_CLICK_MS = 300;

/** The popover or quick-add: frameless, and hidden rather than closed, so it opens at once with its draft. */
export class Panel {
  readonly page: Page;
  private place: Placer | null = null;
  private blurredAt = -Infinity;

  constructor(
    surface: Surface,
    title: string,
    private size: Size,
    private readonly choosePlace: () => Promise<Placer>,
  ) {
    this.page = new Page(surface, {
      ...size,
      title,
      frame: false,
      resizable: false,
      minimizable: false,
      maximizable: false,
      fullscreenable: false,
      skipTaskbar: true,
      alwaysOnTop: true,
      // A macOS panel takes keys without activating Tend, so the focus returns to the app it came from.
      ...(process.platform === 'darwin' && { type: 'panel' }),
    });
    const { window } = this.page;
    window.on('blur', () => {
      if (!window.isVisible() || window.webContents.isDevToolsFocused()) return;
      this.blurredAt = performance.now();
      this.page.hide();
    });
    const hideInstead = (event: Electron.Event) => {
      event.preventDefault();
      this.page.hide();
    };
    window.on('close', hideInstead);
    app.once('before-quit', () => window.off('close', hideInstead));
  }

  show(): void {
    if (this.page.window.isVisible()) return this.page.show();
    void this.choosePlace().then((place) => {
      this.place = place;
      this.fit();
      this.page.show();
    });
  }

  toggle(): void {
    if (this.page.window.isVisible()) this.page.hide();
    else this.show();
  }

  toggleByClick(): void {
    if (performance.now() - this.blurredAt > BLUR_TO_CLICK_MS) this.toggle();
  }

  /** `height` is in the page's pixels, which zoom makes larger than the window's. */
  resize(height: number): void {
    this.size = { ...this.size, height: Math.ceil(height * this.page.window.webContents.getZoomFactor()) };
    this.fit();
  }

  private fit(): void {
    if (this.place) this.page.window.setBounds(this.place(this.size));
  }
}
