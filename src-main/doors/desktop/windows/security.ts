import { app, protocol, session } from 'electron';
import { devServer, fileFor, isOwnAddress, SCHEME } from '../support/addresses';
import { builtFile } from '../support/app-files';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = { 'Content-Security-Policy': CONTENT_SECURITY_POLICY, 'X-Content-Type-Options': 'nosniff' };

/** Chromium's ERR_FILE_NOT_FOUND. */
const NOT_FOUND = -6;

/** Must run before Electron is ready. */
export function restrictPages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('session-created', (created) => {
    // With a language set, Chromium would download its dictionary.
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
    created.setPermissionCheckHandler(() => false);
    created.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    created.on('will-download', (event) => event.preventDefault());
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      // Vite reloads the page when it cannot update it in place.
      if (!(devServer && isOwnAddress(event.url))) event.preventDefault();
    });
  });
}

export function servePages(): void {
  // The newer `protocol.handle` loads Node's whole fetch stack, which is a fifth of the time to launch.
  session.defaultSession.protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const path = fileFor(url, builtFile('renderer'));
    answer(path ? { path, headers: HEADERS } : { error: NOT_FOUND });
  });
}
