// Runs a command on a throwaway Linux desktop. In it, `xdotool` presses keys and clicks, `dunstctl` reads
// notifications, `secret-tool` reads the keyring and `import -window root shot.png` takes a screenshot.
import { main, run, SetupError } from './lib/processes.js';
import { withDesktop } from './lib/throwaway-desktop.js';

await main(() => {
  const [command, ...args] = process.argv.slice(2);
  if (!command) throw new SetupError('Usage: node scripts/desktop.js COMMAND [ARGUMENT...]');
  return withDesktop((env) => run(command, args, { env }));
});
