// Everything that the doctor can say. A report is made of these fixed words and of numbers, so it cannot hold
// a token, an address, a name or anything that the user wrote.

/** `off` is for what the user has not set up, and `unknown` for what could not be checked. Neither is a problem. */
export type CheckState = 'ok' | 'problem' | 'off' | 'unknown';

interface Wording {
  state: CheckState;
  /** `{days}` stands for a length of time, such as “3 days”, and `{network}` for the network's own fixed words. */
  summary: string;
  remedy: string | null;
}

const wording =
  (state: CheckState) =>
  (summary: string, remedy: string | null = null): Wording => ({ state, summary, remedy });
const ok = wording('ok');
const problem = wording('problem');
const off = wording('off');
const unknown = wording('unknown');

const DESKTOP = {
  'app-not-running': unknown('Not checked, because the app is not running.'),
  'hotkey-registered': ok('Registered.'),
  'hotkey-unavailable': problem(
    'Another app has these keys, or the system refused them.',
    'Choose other keys in Settings › General, or bind “tend show add” in your desktop’s own shortcuts.',
  ),
  'tray-shown': ok('The desktop has a tray.'),
  'tray-missing': problem(
    'This desktop has no tray.',
    'Add a tray to your panel. On GNOME, install the AppIndicator extension. Until then, use “tend show window”.',
  ),
  'notifications-on': ok('Switched on.'),
  'notifications-quiet': ok('Switched on, but held until the quiet hours end.'),
  'notifications-off': off('Switched off.'),
  'notifications-failing': problem(
    'The system does not show them.',
    'Allow Tend in the system’s notification settings. On Linux, start a notification daemon. Then send a test.',
  ),
  'login-on': ok('Switched on.'),
  'login-off': off('Switched off.'),
  'login-refused': problem(
    'The system did not take the setting.',
    'Change Tend’s entry in your system’s login items by hand.',
  ),
};

const KEYCHAIN = {
  'keychain-answers': ok('Available.'),
  'keychain-unneeded': off('There is none, and Tend keeps nothing in one.'),
  'keychain-unusable': problem(
    'It is missing or locked, or no longer has what Tend kept in it.',
    'Unlock it. On Linux, install libsecret and run a keyring, such as GNOME Keyring or KWallet.',
  ),
};

const NETWORK = {
  'network-usable': ok('{network}'),
  'network-unneeded': off('Its set-up cannot be used, but nothing is connected.'),
  'network-misconfigured': problem(
    'The proxy’s address or the file of extra certificates cannot be used.',
    'Correct or unset HTTPS_PROXY, HTTP_PROXY, TEND_EXTRA_CA_CERTS and NODE_EXTRA_CA_CERTS, then restart Tend.',
  ),
};

const CONNECT_AGAIN = 'Connect again in Settings › Connections.';

const CONNECTION = {
  connected: ok('Connected.'),
  'connected-again': ok('It answers now, but Tend’s latest read of it failed.'),
  'not-set-up': off('Not set up.'),
  'not-allowed-yet': off('Set up, but you have not yet allowed Tend to read it.'),
  'secret-lost': problem('Its sign-in was kept only until Tend quit.', CONNECT_AGAIN),
  'secret-unreadable': problem(
    'Its sign-in cannot be read from the keychain.',
    'Unlock the keychain, or connect again in Settings › Connections.',
  ),
  'secret-rejected': problem(
    'The service refused the sign-in, which may have expired or been revoked.',
    `${CONNECT_AGAIN} If a TEND_ variable gives the sign-in, change that instead.`,
  ),
  'lacks-scopes': problem(
    'The token lacks a permission that Tend needs.',
    `Make a new token as Settings describes. ${CONNECT_AGAIN}`,
  ),
  misconfigured: problem(
    'Its TEND_ variables are incomplete or malformed.',
    'Correct or unset them. “tend doctor --details” names the mistake.',
  ),
  'rate-limited': unknown('The service has asked Tend to wait. Tend tries again by itself.'),
  'certificate-untrusted': problem(
    'The server’s certificate is not trusted.',
    'Check this computer’s clock. If your company has its own certificate authority, add it to the system’s certificates or name its file in TEND_EXTRA_CA_CERTS, then restart Tend.',
  ),
  'proxy-failed': problem(
    'The proxy did not let Tend through.',
    'Check the system’s proxy settings, and HTTPS_PROXY and NO_PROXY if they are set.',
  ),
  unreachable: problem(
    'The server cannot be reached, or does not answer in time.',
    'Check that the server is running. If it is on another computer, check your network or VPN too.',
  ),
  'connection-failed': problem(
    'It could not be read.',
    'Settings › Doctor and “tend doctor --details” show the cause.',
  ),
};

const RESTORE = 'Run “tend backups”, and then “tend restore-backup NUMBER --yes”. The present file is kept.';
const BACK_UP = 'Choose Back up now in Settings › Data, or run “tend backups --now”.';

const DATA = {
  'store-sound': ok('No damage was found.'),
  'store-damaged': problem('The file is damaged, empty or missing.', RESTORE),
  'store-damaged-no-backup': problem(
    'The file is damaged, empty or missing, and there is no backup.',
    'To start afresh, move the tend.db files out of the data folder.',
  ),
  'store-too-new': problem('A newer version of Tend wrote it.', 'Update Tend.'),
  'store-unopened': problem(
    'It cannot be opened.',
    'Check that the data folder is a folder that you may write to, and that its disk has room.',
  ),
  'needs-store': unknown('Not checked, because the store cannot be opened.'),
  'backup-today': ok('Made within the last day.'),
  'backup-earlier': ok('Made {days} ago.'),
  'backup-none': off('None yet. The app makes one every day.'),
  'backup-overdue': problem(
    'Changes of the last {days} are in no backup.',
    `${BACK_UP} Daily backups are made only while the app runs.`,
  ),
  'backup-unreadable': problem('It cannot be read.', BACK_UP),
  'folder-current': ok('In step with Tend.'),
  'folder-away': problem(
    'Paused, because the folder is missing or has been emptied.',
    'Connect its drive, or choose the folder again in Settings › Data.',
  ),
  'folder-other-branch': problem(
    'Paused, because its branch is not checked out.',
    'Check that branch out, or move to the present one in Settings › Data.',
  ),
  'folder-other-tend': problem(
    'Paused, because another Tend may be keeping it.',
    'In Settings › Data, take the folder over or stop keeping it. Sync, in Settings › Connections, puts your list on several computers.',
  ),
  'folder-git-busy': problem(
    'Paused, because git is in the middle of something there.',
    'Finish or abort the merge or rebase, and resolve any conflict markers. Settings › Data names what is left.',
  ),
  'folder-conflict-copies': problem(
    'It holds a conflict copy, which Tend does not read.',
    'Move what you need out of the copy, and delete it. Settings › Data names the file.',
  ),
  'folder-failing': problem(
    'A file cannot be read or written.',
    'Settings › Data names the file and the cause.',
  ),
  'folder-push-failing': problem(
    'The latest commit or push failed.',
    'Run “git push” in the folder to see why. Then run “tend folder sync”.',
  ),
};

const SYNC = {
  'sync-current': ok('The latest round went well.'),
  'sync-locked': problem(
    'Tend does not have the key.',
    'Unlock the keychain, or enter the passphrase in Settings › Sync.',
  ),
  'sync-failing': problem(
    'The latest round failed. Your changes are kept, and are sent once it works.',
    'Settings › Sync and “tend sync status” show the cause and the remedy.',
  ),
  'phone-elsewhere': ok('Another computer carries the phone.'),
  'phone-locked': problem(
    'The account’s password is missing or was refused.',
    'Unlock the keychain, or enter an app password in Settings › Phone.',
  ),
  'phone-failing': problem(
    'The latest round left a problem. Your changes are kept, and are sent once it works.',
    'Settings › Phone and “tend phone status” show the cause and the remedy.',
  ),
};

export const FINDINGS = {
  ...SYNC,
  ...DESKTOP,
  ...KEYCHAIN,
  ...NETWORK,
  ...CONNECTION,
  ...DATA,
  'check-failed': problem('The check itself failed.', '“tend doctor --details” shows the cause.'),
};

export type Finding = keyof typeof FINDINGS;
export type ConnectionFinding = keyof typeof CONNECTION;
