import type { DesktopStatus } from '../../../src-shared/bridge';
import type { Finding } from '../../../src-shared/rules/doctor/findings';
import type { Check } from '../../../src-shared/rules/doctor/report';
import type { Core } from '../../kernel/core/core';
import { isQuiet } from '../../features/alerts/alerts';
import { readSettings } from '../../kernel/records/settings';

/** What the doctor needs from the running app. A core that the command line hosts has none. */
export interface DesktopProbe {
  findProblems: () => Promise<DesktopStatus>;
  showTestNotification: () => Promise<void>;
}

const NOT_RUNNING: Check = { finding: 'app-not-running' };

export const WITHOUT_DESKTOP = {
  hotkey: NOT_RUNNING,
  tray: NOT_RUNNING,
  notifications: NOT_RUNNING,
  login: NOT_RUNNING,
};

const either = (detail: string | null, failed: Finding, well: Finding): Check =>
  detail ? { finding: failed, detail } : { finding: well };

export async function checkDesktop(core: Core, desktop: DesktopProbe): Promise<typeof WITHOUT_DESKTOP> {
  const { hotkeyProblem, trayProblem, notificationProblem, loginProblem } = await desktop.findProblems();
  const settings = readSettings(core.store);
  const { notifications, startAtLogin } = settings;
  const whenOn = isQuiet(settings, core.clock()) ? 'notifications-quiet' : 'notifications-on';
  return {
    hotkey: either(hotkeyProblem, 'hotkey-unavailable', 'hotkey-registered'),
    tray: either(trayProblem, 'tray-missing', 'tray-shown'),
    notifications: notifications
      ? either(notificationProblem, 'notifications-failing', whenOn)
      : { finding: 'notifications-off' },
    login: either(loginProblem, 'login-refused', startAtLogin ? 'login-on' : 'login-off'),
  };
}
