// A bundle of its own, so that the launcher can ask this without loading the command line.
import { existsSync } from 'node:fs';
import { dataFolder } from '../../platform/environment';
import { socketPlace } from '../socket/path';

export const appMayBeRunning = (env: NodeJS.ProcessEnv): boolean =>
  existsSync(socketPlace(dataFolder(env)).path);
