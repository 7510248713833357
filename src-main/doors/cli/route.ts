import type { App } from '../../app';
import type { Route } from '../socket/routes';
import { COMMAND_LINE_PATH } from './support/protocol';

/** The socket's route for whole command lines. The commands are loaded when the first one arrives. */
export const commandLineRoute = (app: App): Route => ({
  method: 'POST',
  path: new RegExp(`^${COMMAND_LINE_PATH}$`),
  async answer({ body }) {
    const { runInApp } = await import('./run-in-app');
    return { status: 200, stream: (send) => runInApp(app, body, send) };
  },
});
