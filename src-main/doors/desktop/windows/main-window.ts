import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen } from 'electron';
import * as z from 'zod';
import type { Place } from '../../../../src-shared/bridge';
import { logFailure } from '../support/log';
import { fitInside } from '../support/placement';
import { Page } from './page';

const savedWindow = z.object({
  bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32(), height: z.int32() }),
  maximized: z.boolean(),
});

const stateFile = () => join(app.getPath('userData'), 'window.json');

/** False until the window has been opened once with this data folder. */
export const windowWasSeen = (): boolean => existsSync(stateFile());

function readSaved(): z.infer<typeof savedWindow> | null {
  try {
    return savedWindow.parse(JSON.parse(readFileSync(stateFile(), 'utf8')));
  } catch {
    return null;
  }
}

function save({ window }: Page): void {
  try {
    writeFileSync(
      stateFile(),
      JSON.stringify({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }),
    );
  } catch (error) {
    logFailure('Saving the window position', error);
  }
}

/** Makes the main window where it last was, or as near as today's displays allow. Closing destroys it. */
export function createMainWindow(place?: Place): Page {
  const saved = readSaved();
  const bounds = saved
    ? fitInside(saved.bounds, screen.getDisplayMatching(saved.bounds).workArea)
    : { width: 1080, height: 720 };
  const page = new Page('window', { ...bounds, minWidth: 640, minHeight: 440, autoHideMenuBar: true }, place);
  if (saved?.maximized) page.window.once('show', () => page.window.maximize());
  if (!saved) save(page);
  page.window.on('close', () => save(page));
  // On macOS, Tend is in the Dock only while it has a window.
  void app.dock?.show();
  page.window.on('closed', () => app.dock?.hide());
  return page;
}
