// Electron opens each dialog in Downloads unless it is given a folder, so Tend keeps the last one.
import { dirname, join } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import type { App } from '../../app';

const LAST_FOLDER = 'desktop.lastFolder';

const IMPORT_FILTERS = [
  {
    name: 'Tasks, lists and mail',
    extensions: [
      ...['md', 'markdown', 'txt', 'todo', 'taskpaper', 'csv', 'tsv', 'zip', 'json', 'jsonl', 'ics', 'eml'],
      ...['thingsdatabase', 'sqlite', 'sqlite3'],
    ],
  },
  { name: 'All files', extensions: ['*'] },
];

async function chosen(tend: App, path: string | undefined): Promise<string | null> {
  if (!path) return null;
  await tend.bookkeep((store) => store.remember(LAST_FOLDER, dirname(path)));
  return path;
}

export async function choosePath(tend: App, window: BrowserWindow, kind: 'file' | 'folder') {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: tend.store.recall<string>(LAST_FOLDER),
    properties: kind === 'file' ? ['openFile'] : ['openDirectory', 'createDirectory'],
    filters: kind === 'file' ? IMPORT_FILTERS : [],
  });
  return chosen(tend, filePaths[0]);
}

export async function chooseSavePath(tend: App, window: BrowserWindow, name: string) {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(tend.store.recall<string>(LAST_FOLDER) ?? '', name),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return chosen(tend, canceled ? undefined : filePath);
}
