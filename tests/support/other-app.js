import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { appEnvironment, sandboxFlags } from '../../scripts/lib/project.js';
import { launchElectron } from './launch-electron.js';

export const OTHER_TITLE = 'Other app';

const SOURCE = `const { app, BrowserWindow } = require('electron');
app.setPath('userData', __dirname);
app.whenReady().then(() =>
  new BrowserWindow({ x: 20, y: 40, width: 300, height: 200 })
    .loadURL('data:text/html,<title>${OTHER_TITLE}</title><textarea autofocus></textarea>'));`;

/** The program that the user is working in: one window with a text field. */
export async function launchOtherApp() {
  const folder = mkdtempSync(join(tmpdir(), 'tend-other-'));
  writeFileSync(join(folder, 'main.cjs'), SOURCE);
  const electron = await launchElectron({
    args: [join(folder, 'main.cjs'), ...sandboxFlags],
    env: appEnvironment(),
  });
  const field = (await electron.firstWindow()).getByRole('textbox');
  await field.focus();
  return {
    field,
    takeHotkey: (keys) =>
      electron.evaluate(({ globalShortcut }, keys) => globalShortcut.register(keys, () => {}), keys),
    async close() {
      await electron.close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
