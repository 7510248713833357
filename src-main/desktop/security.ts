import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { app, protocol, session } from 'electron';
import { devServer, fileFor, isOwnAddress, SCHEME } from './addresses';
import { builtFile } from './files';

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

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

async function servePage(request: Request): Promise<Response> {
  const file = fileFor(request.url, builtFile('renderer'));
  const type = file && CONTENT_TYPES[extname(file)];
  const body = file && type ? await readFile(file).catch(() => null) : null;
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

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
  session.defaultSession.protocol.handle(SCHEME, servePage);
}
