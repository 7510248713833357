import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { desktopEntry } from './desktop-entry';

/** Each data folder has its own entry, so a scratch folder never undoes the setting of the real one. */
export function autostartFile(env: NodeJS.ProcessEnv, home: string): string {
  const suffix = env.TEND_HOME ? `-${createHash('sha256').update(home).digest('hex').slice(0, 8)}` : '';
  return join(env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'autostart', `tend${suffix}.desktop`);
}

/** Writes the XDG autostart entry that runs `command`, or removes it for null. */
export function setAutostart(file: string, command: string[] | null): void {
  if (!command) return rmSync(file, { force: true });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, desktopEntry(command));
}
