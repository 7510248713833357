import { join } from 'node:path';
import { SetupError, step } from '../lib/processes.js';
import { root } from '../lib/project.js';

/** Fills the empty data folder that `env` names. */
export function fillDemo(electron, env) {
  const options = { cwd: root, env: { ...env, ELECTRON_RUN_AS_NODE: '1' } };
  if (!step(electron, [join(root, 'scripts', 'demo', 'fill.js')], options))
    throw new SetupError('The demo data could not be made.');
}
