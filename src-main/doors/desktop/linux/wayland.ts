import { readFileSync } from 'node:fs';
import { app } from 'electron';
import { assetFile } from '../support/app-files';
import { launchArguments, launchProgram } from '../support/launch-command';
import { logFailure } from '../support/log';
import { installMenuEntry } from './menu-entry';

/** Wayland has global shortcuts only through its portal. Must run before Electron is ready. */
export function prepareForWayland(): void {
  if (!process.env.WAYLAND_DISPLAY) return;
  app.commandLine.appendSwitch(
    'enable-features',
    'GlobalShortcutsPortal,GlobalShortcutsPortalPreferredTrigger',
  );
  try {
    const icon = readFileSync(assetFile('icon-256.png'));
    installMenuEntry(process.env, [launchProgram(), ...launchArguments(), '--show=window'], icon);
  } catch (error) {
    logFailure('Installing the desktop file', error);
  }
}
