import { screen, type WebContents } from 'electron';
import type { PageEvent, Place, Surface } from '../../../../src-shared/bridge';
import type { MenuCommand } from '../../../../src-shared/pages';
import { x11Pointer } from '../linux/x11';
import { placePopover, placeQuickAdd, popoverAnchor, type Box, type Point } from '../support/placement';
import { createMainWindow } from './main-window';
import type { Page } from './page';
import { Panel } from './panel';

/** On X11, Electron reports where the pointer last was over one of its own windows, however long ago. */
async function pointer(): Promise<Point> {
  const actual = process.platform === 'linux' && !process.env.WAYLAND_DISPLAY ? await x11Pointer() : null;
  return actual ? screen.screenToDipPoint(actual) : screen.getCursorScreenPoint();
}

/** The popover, quick-add and the main window. */
export class Windows {
  private readonly panels: Partial<Record<'today' | 'add', Panel>> = {};
  private main: Page | null = null;

  constructor(private readonly trayBounds: () => Box | undefined) {}

  /** Made on first use, so that the surface which a launch asks for does not wait for the others. */
  panel(surface: 'today' | 'add'): Panel {
    if (surface === 'today') {
      return (this.panels.today ??= new Panel(
        'today',
        'Tend Today',
        { width: 380, height: 480 },
        async () => {
          const anchor = popoverAnchor(this.trayBounds(), await pointer());
          const { workArea } = screen.getDisplayNearestPoint(anchor);
          return (size) => placePopover(anchor, size, workArea);
        },
      ));
    }
    return (this.panels.add ??= new Panel('add', 'Tend Quick add', { width: 640, height: 104 }, async () => {
      const { workArea } = screen.getDisplayNearestPoint(await pointer());
      return (size) => placeQuickAdd(size, workArea);
    }));
  }

  show(surface: Surface, place?: Place): void {
    if (surface !== 'window') return this.panel(surface).show();
    if (!this.main) {
      this.main = createMainWindow(place);
      this.main.window.on('closed', () => (this.main = null));
    } else {
      // Settings shows things that change outside Tend, such as whether `tend` is on the PATH.
      this.main.noteChange();
      if (place) this.main.go(place);
    }
    this.main.show();
  }

  /** Shows the main window and has it run a command from the application's menu. */
  perform(command: MenuCommand): void {
    this.show('window');
    this.main?.send({ type: 'menu', command });
  }

  hide(surface: Surface): void {
    if (surface === 'window') this.main?.window.close();
    else this.panels[surface]?.page.hide();
  }

  pageOf(contents: WebContents): Page | undefined {
    return this.pages().find(({ window }) => window.webContents === contents);
  }

  send(event: PageEvent): void {
    for (const page of this.pages()) page.send(event);
  }

  noteChange(): void {
    for (const page of this.pages()) page.noteChange();
  }

  catchUp(): void {
    for (const page of this.pages()) page.catchUp();
  }

  private pages(): Page[] {
    const pages = [this.panels.today?.page, this.panels.add?.page, this.main];
    return pages.filter((page): page is Page => page?.window.isDestroyed() === false);
  }
}
