import { setTimeout as sleep } from 'node:timers/promises';
import { app, Menu, nativeTheme, powerMonitor } from 'electron';
import type { DesktopStatus } from '../../../src-shared/bridge';
import type { CommandName } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { App } from '../../app';
import type { CoreEvent } from '../../kernel/core/core';
import { Alerts } from './alerts';
import { commandLine } from './command-line';
import { Hotkey } from './hotkey';
import { serveIpc } from './ipc';
import { findTrayProblem } from './linux/tray-host';
import { setStartAtLogin } from './login';
import { applicationMenu, trayMenu } from './menus';
import { usersLocale } from './locale';
import { notificationProblem, notify } from './notify';
import { AT_LOGIN, requestedSurface } from './support/launch-flags';
import { logFailure, logNote } from './support/log';
import { TrayIcon } from './tray/tray-icon';
import { trayActions } from './tray-actions';
import { windowWasSeen } from './windows/main-window';
import { Windows } from './windows/windows';

/** Ticks fall on the quarter minute, so that something due at 15:30 is announced at 15:30. */
const TICK_MS = 15_000;
/** During a burst of changes, the hidden pages and the tray catch up this often. */
const SETTLE_MS = 150;
/** What arrives in many batches, as from the phone, is announced once: after a pause this long, or at the next tick. */
const QUIET_MS = 750;
/** From a page's first answer to its rows being on screen, with room to spare. */
const PAINT_MS = 500;
const LONGEST_PAINT_MS = 3000;
const SECONDS_FOR_TRAY_AT_LOGIN = 20;

/** Keeps the tray, the pages, the hotkey and the notifications in step with the store and the clock. */
export class Desktop {
  readonly windows: Windows;
  private readonly tray: TrayIcon;
  private readonly alerts: Alerts;
  private readonly hotkey = new Hotkey(() => this.windows.panel('add').toggle());
  private login: { enabled: boolean; problem: string | null } | undefined;
  private trayProblem: string | null = null;
  private stopped = false;
  private onAnswered = () => {};
  private minute: string;
  private tickTimer: NodeJS.Timeout | undefined;
  private settleTimer: NodeJS.Timeout | undefined;
  private quietTimer: NodeJS.Timeout | undefined;
  private readonly stopListening: () => void;

  constructor(private readonly tend: App) {
    this.minute = tend.clock().local;
    this.applySettings();
    this.windows = new Windows(() => this.tray.bounds());
    this.alerts = new Alerts(tend, this.windows);
    this.tray = new TrayIcon(
      () => this.windows.panel('today').toggleByClick(),
      (summary, hasGitHub) => trayMenu(this.windows, summary, trayActions(tend, this.windows, hasGitHub)),
    );
    Menu.setApplicationMenu(applicationMenu(this.windows));
    serveIpc({
      tend,
      windows: this.windows,
      hotkey: this.hotkey,
      status: () => this.status(),
      // The core checks both the name and the input.
      call: (name, input) => tend.call(name as CommandName, input as never, 'user').finally(this.onAnswered),
    });
    // A panel made after this would not let the app quit.
    app.once('before-quit', () => (this.stopped = true));
    this.stopListening = tend.onEvent((event) => this.onEvent(event));
  }

  /** Shows the window that this launch asks for. The rest of the app starts once that has been painted. */
  async start(argv: string[]): Promise<void> {
    const requested = requestedSurface(argv) ?? (windowWasSeen() ? undefined : 'window');
    if (requested) {
      const isNew = !windowWasSeen() && this.tend.query('history.next', {}, 'user') === null;
      this.windows.show(requested, isNew ? { page: 'welcome' } : undefined);
      // The first read is slow, and there is time for it while the page's process starts.
      attempt('Reading Today', () => [
        this.tend.query('today.list', { limit: 1 }, 'user'),
        this.tend.clock().zone,
      ]);
      await Promise.race([
        new Promise<void>((resolve) => (this.onAnswered = resolve)),
        sleep(LONGEST_PAINT_MS),
      ]);
      await sleep(PAINT_MS);
    }
    if (this.stopped) return;
    this.windows.panel('today');
    this.windows.panel('add');
    powerMonitor.on('resume', this.onResume);
    this.tick();
    this.tend.scheduler.start();
    await this.reportProblems(
      argv.includes(AT_LOGIN) ? SECONDS_FOR_TRAY_AT_LOGIN : 0,
      requested !== undefined,
    );
  }

  /**
   * Tells the user if there is no tray or the hotkey is taken. Looking for a tray starts a process, so it is
   * not done for every status.
   */
  private async reportProblems(secondsToWait: number, isShowing: boolean): Promise<void> {
    let problem = await findTrayProblem();
    for (let waited = 0; problem && waited < secondsToWait; waited++) {
      await sleep(1000);
      problem = await findTrayProblem();
    }
    if (this.stopped) return;
    this.trayProblem = problem;
    if (problem) this.windows.send({ type: 'changed' });
    if (problem && !isShowing) this.windows.show('window');
    this.announce('Tend has no tray icon', problem);
    this.announce('Tend has no hotkey', this.hotkey.problem);
  }

  /** For the doctor. It looks for the tray again, which may have come or gone since the start. */
  async findProblems(): Promise<DesktopStatus> {
    this.trayProblem = await findTrayProblem();
    return this.status();
  }

  async showTestNotification(): Promise<void> {
    const body = 'This is the test that you asked for.';
    await notify({ title: 'Tend’s notifications work', body, onClick: this.showDoctor });
    this.windows.send({ type: 'changed' });
    const problem = notificationProblem();
    if (problem) throw new AppError('unavailable', problem);
  }

  private readonly showDoctor = (): void => this.windows.show('window', { page: 'settings', id: 'Doctor' });

  stop(): void {
    this.stopListening();
    powerMonitor.off('resume', this.onResume);
    clearTimeout(this.tickTimer);
    clearTimeout(this.settleTimer);
    clearTimeout(this.quietTimer);
  }

  private announce(title: string, problem: string | null): void {
    if (!problem) return;
    logNote(problem);
    console.error(`tend: ${problem}`);
    void notify({ title, body: problem, onClick: this.showDoctor });
  }

  private status(): DesktopStatus {
    return {
      platform: process.platform as DesktopStatus['platform'],
      version: app.getVersion(),
      locale: usersLocale(),
      dataFolder: this.tend.home,
      commandLine: commandLine(this.tend.home),
      trayProblem: this.trayProblem,
      hotkeyProblem: this.hotkey.problem,
      freeHotkey: this.hotkey.offer,
      notificationProblem: notificationProblem(),
      loginProblem: this.login?.problem ?? null,
    };
  }

  private applySettings(): void {
    const { theme, hotkey, startAtLogin } = this.tend.query('settings.get', {}, 'user');
    nativeTheme.themeSource = theme;
    this.hotkey.set(hotkey);
    if (this.login?.enabled !== startAtLogin) {
      this.login = { enabled: startAtLogin, problem: setStartAtLogin(startAtLogin, this.tend.home) };
    }
  }

  private onEvent(event: CoreEvent): void {
    if (event.type === 'job-failed') return logFailure(`The ${event.job} job`, event.error);
    if (event.type === 'progress') return this.windows.send(event);
    const of = event.tables.join();
    if (of === 'folder' || of === 'sync' || of === 'phone')
      return this.windows.send({ type: 'status-changed', of });
    // Settings are applied before the pages are told, so that they read the new status.
    if (event.tables.length === 0 || event.tables.includes('settings')) {
      attempt('Applying settings', () => this.applySettings());
    }
    // The pages share a process, so the hidden ones catch up once the visible one has painted.
    this.windows.noteChange();
    this.settleTimer ??= setTimeout(() => {
      this.settleTimer = undefined;
      this.windows.catchUp();
      this.updateTray();
    }, SETTLE_MS);
    clearTimeout(this.quietTimer);
    this.quietTimer = setTimeout(() => this.showAlerts(), QUIET_MS);
  }

  private readonly onResume = (): void => {
    this.tick();
    void this.tend.scheduler.wake(true);
  };

  private tick(): void {
    clearTimeout(this.tickTimer);
    this.tickTimer = setTimeout(() => this.tick(), TICK_MS - (Date.now() % TICK_MS));
    const minute = this.tend.clock().local;
    // Hidden pages keep up too, so that they are right when they open and have nothing to read then.
    if (minute !== this.minute) this.windows.send({ type: 'minute-passed' });
    // A tray may start after Tend has.
    if (minute !== this.minute && this.trayProblem)
      void findTrayProblem().then((problem) => (this.trayProblem = problem));
    this.minute = minute;
    this.updateTray();
    this.showAlerts();
  }

  private updateTray(): void {
    attempt('Counting Today', () => {
      const counts = {
        ...this.tend.query('today.counts', {}, 'user'),
        approvals: this.tend.query('proposals.count', {}, 'user'),
        nothing: 0,
      };
      this.tray.update(
        {
          ...counts,
          now: this.tend.query('work.now', {}, 'user'),
          shown: counts[this.tend.query('settings.get', {}, 'user').trayCount],
        },
        this.tend.query('github.status', {}, 'user').account !== null,
      );
    });
  }

  private showAlerts(): void {
    this.alerts.showDue().catch((error: unknown) => logFailure('Notifying', error));
  }
}

/** Background work that fails, on a full disk say, is logged and tried again at the next tick or change. */
function attempt(doing: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    logFailure(doing, error);
  }
}
