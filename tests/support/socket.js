import { commandLineRoute } from '../../src-main/doors/cli/route';
import { serveSocket } from '../../src-main/doors/socket/server';

/** Serves the socket as the desktop app does. */
export const serveApp = (core, { show = () => {} } = {}) =>
  serveSocket(core, { home: core.home, show, moreRoutes: [commandLineRoute(core)] });
