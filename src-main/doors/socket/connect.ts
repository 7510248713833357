import { connect, type Socket } from 'node:net';
import { isPrivateFolder, socketPlace } from './path';

export const STOPPED_BEFORE_ANSWER =
  'Tend stopped before it answered. Check whether the change was made before you try again.';

/** Null when the app does not listen there. */
export async function connectToApp(home: string): Promise<Socket | null> {
  const { path, fallbackFolder } = socketPlace(home);
  if (fallbackFolder && !isPrivateFolder(fallbackFolder)) return null;
  if (process.platform === 'win32' && !(await (await import('./pipe-proof')).isServedByTend(path, home)))
    return null;
  return new Promise((resolve) => {
    const socket = connect(path, () => resolve(socket));
    socket.on('error', () => resolve(null));
  });
}
