import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, Menu, session } from 'electron';
import { SURFACES } from '../../../src-shared/bridge';
import { messageOf } from '../../../src-shared/errors';
import { setDateLocale } from '../../../src-shared/time/date-words';
import { dataFolder, openApp } from '../../app';
import { setSystemProxy } from '../../platform/network/proxy';
import { takeSecretsFromProcess } from '../../platform/program-environment';
import { setDecoder } from '../../platform/text-file';
import { commandLineRoute } from '../cli/route';
import { serveSocket } from '../socket/server';
import { Desktop } from './desktop';
import { prepareForWayland } from './linux/wayland';
import { usersLocale } from './locale';
import { threadDecoder } from './run-decoder';
import { workerRunner } from './run-in-worker';
import { refuseToStart } from './startup-error';
import { builtFile } from './support/app-files';
import { requestedSurface } from './support/launch-flags';
import { logFailure, logNote, startLog } from './support/log';
import { registerForToasts } from './win32/toasts';
import { restrictPages, servePages } from './windows/security';

const env = takeSecretsFromProcess();

/** Electron keeps its instance lock in userData, so this gives each data folder a lock of its own. */
function takeInstanceLock(home: string): boolean {
  const userData = join(home, 'electron');
  mkdirSync(userData, { recursive: true, mode: 0o700 });
  app.setPath('userData', userData);
  app.setPath('crashDumps', join(userData, 'crashes'));
  return app.requestSingleInstanceLock({ show: requestedSurface(process.argv) ?? 'window' });
}

function prepareElectron(): void {
  restrictPages();
  // Spares Electron building a menu that Tend replaces.
  Menu.setApplicationMenu(null);
  // The three surfaces are one page, and one process for them all saves memory.
  app.commandLine.appendSwitch('process-per-site');
  // Pages of text gain little from the GPU, and on Linux its drivers often fail to load.
  if (process.platform === 'linux') app.disableHardwareAcceleration();
  prepareForWayland();
  registerForToasts();
  // With no listener, Electron would quit when the last window closes.
  app.on('window-all-closed', () => {});
  // Without these listeners, Electron would show an error dialog and take the focus.
  process.on('uncaughtException', (error) => logFailure('Unexpected', error));
  process.on('unhandledRejection', (error) => logFailure('Unexpected', error));
}

async function start(home: string): Promise<Desktop> {
  let desktop: Desktop;
  setDecoder(threadDecoder(builtFile('main', 'decoder.cjs')));
  const [tend] = await Promise.all([
    openApp({
      home,
      env,
      runInWorker: workerRunner(builtFile('main', 'worker.cjs')),
      // No command can arrive before the desktop has been made.
      desktop: {
        findProblems: () => desktop.findProblems(),
        showTestNotification: () => desktop.showTestNotification(),
      },
    }),
    app.whenReady().then(() => setDateLocale(usersLocale())),
  ]);
  app.dock?.hide();
  servePages();
  setSystemProxy((url) => session.defaultSession.resolveProxy(url));
  try {
    desktop = new Desktop(tend);
  } catch (error) {
    // A restore may be about to replace the file.
    await tend.close();
    throw error;
  }
  // Without the socket the app still works, and the command line opens the store itself.
  const socket = serveSocket(tend, {
    home,
    show: (surface) => desktop.windows.show(surface),
    moreRoutes: [commandLineRoute(tend)],
  }).catch((error: unknown) => {
    logFailure('Opening the socket', error);
    console.error(`tend: ${messageOf(error)}`);
  });

  async function close(): Promise<void> {
    desktop.stop();
    await (await socket)?.close();
    await tend.close();
  }
  app.once('will-quit', (event) => {
    event.preventDefault();
    void close()
      .catch((error: unknown) => logFailure('Quitting', error))
      .finally(() => app.exit());
  });
  app.on('activate', () => desktop.windows.show('window'));
  void desktop.start(process.argv);
  return desktop;
}

async function main(): Promise<void> {
  const home = dataFolder(process.env);
  if (!takeInstanceLock(home)) {
    console.error('tend: Tend is already running with this data folder.');
    return app.exit();
  }
  startLog(home);
  logNote(`Tend ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`);
  prepareElectron();
  const starting = start(home);
  starting.catch((error: unknown) => logFailure('Starting', error));
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const surface = SURFACES.find((name) => name === (data as { show?: unknown } | null)?.show);
    void starting.then(({ windows }) => windows.show(surface ?? 'window'));
  });
  await starting;
}

main().catch((error: unknown) => {
  // After a restore Tend starts itself again, and needs its secrets then.
  Object.assign(process.env, env);
  return refuseToStart(error);
});
