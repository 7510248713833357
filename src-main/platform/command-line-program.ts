import { relative } from 'node:path';
import { appImageFile } from './app-image';

/** What runs the command line's bundle `cli`, given ELECTRON_RUN_AS_NODE. It can outlive this process. */
export function commandLineProgram(cli: string, env: NodeJS.ProcessEnv): { command: string; args: string[] } {
  const appImage = appImageFile(env);
  if (!appImage) return { command: process.execPath, args: [cli] };
  // The mount differs at each run, so the script is found from the binary.
  const script = `require(require('path').join(process.execPath, '${relative(process.execPath, cli)}'))`;
  // An AppImage may put --no-sandbox first, where Node refuses it, unless it is there already.
  // Here it only takes the place of the script's name in argv.
  return { command: appImage, args: ['-e', script, '--', '--no-sandbox'] };
}
