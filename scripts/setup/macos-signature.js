// macOS shows notifications only from a signed app, and the Electron.app that npm downloads is not one.
import { join } from 'node:path';
import { capture, say } from '../lib/processes.js';

/** This is `appId` in electron-builder.yml. */
const APP_ID = 'app.tend.desktop';

/** Gives the app around the binary `electron` Tend's id and an ad-hoc signature, which needs no certificate. */
export function signForNotifications(electron) {
  if (process.platform !== 'darwin') return;
  const app = join(electron, '..', '..', '..');
  if (capture('codesign', ['--display', '--verbose', app]).stderr.includes(`Identifier=${APP_ID}\n`)) return;
  say('Signing Electron.app, so that it can show notifications.');
  const plist = join(app, 'Contents', 'Info.plist');
  let result = capture('plutil', ['-replace', 'CFBundleIdentifier', '-string', APP_ID, plist]);
  if (result.ok) result = capture('codesign', ['--force', '--deep', '--sign', '-', app]);
  if (!result.ok) say(`It could not be signed, so Tend will run without notifications.\n${result.stderr}`);
}
