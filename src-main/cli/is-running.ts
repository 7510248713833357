// A bundle of its own, so that the launcher can ask this without loading the command line.
import { existsSync } from 'node:fs';
import { socketPlace } from '../agents/socket-path';
import { dataFolder } from '../core/environment';

export const appMayBeRunning = (env: NodeJS.ProcessEnv): boolean =>
  existsSync(socketPlace(dataFolder(env)).path);
