// Renders the PNGs in assets/ from the two SVGs there. On Linux: node scripts/desktop.js node scripts/icons.js
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchElectron } from '../tests/support/launch-electron.js';
import { appEnvironment, root, sandboxFlags } from './lib/project.js';
import { ensureElectron } from './setup/electron.js';

const asset = (name) => join(root, 'assets', name);
const icon = readFileSync(asset('icon.svg'), 'utf8');
const glyph = readFileSync(asset('glyph.svg'), 'utf8');
const over = (svg, shapes) => svg.replace('</svg>', `${shapes}</svg>`);

const BADGE_COLOURS = { due: { fill: '#fff', ink: '#10241d' }, overdue: { fill: '#d92d20', ink: '#fff' } };

function badge(text, { fill, ink }) {
  return `<circle cx="45" cy="45" r="18.5" fill="${fill}" stroke="#10241d" stroke-opacity=".35" />
    <text x="45" y="46" fill="${ink}" font-family="Inter, sans-serif" font-weight="800"
      font-size="${text.length > 1 ? 24 : 32}" text-anchor="middle" dominant-baseline="central">${text}</text>`;
}

// macOS colours a template image itself, so there the overdue state is a shape.
const overdueGlyph = over(glyph, '<circle cx="47" cy="45" r="7" />');
const pictures = [
  ['icon.png', icon, 1024],
  ['icon-256.png', icon, 256],
  ['tray/clear.png', icon, 48],
  ['tray/clearTemplate.png', glyph, 16],
  ['tray/clearTemplate@2x.png', glyph, 32],
  ['tray/overdueTemplate.png', overdueGlyph, 16],
  ['tray/overdueTemplate@2x.png', overdueGlyph, 32],
  ...Object.entries(BADGE_COLOURS).flatMap(([state, colours]) =>
    [...'123456789', '9+'].map((text) => [
      `tray/${state}-${text === '9+' ? 'many' : text}.png`,
      over(icon.replace('viewBox="0 0 64 64"', 'viewBox="2 2 62 62"'), badge(text, colours)),
      48,
    ]),
  ),
];

const scratch = mkdtempSync(join(tmpdir(), 'tend-icons-'));
const blankApp = join(scratch, 'blank.cjs');
writeFileSync(
  blankApp,
  `const { app, BrowserWindow } = require('electron');
  app.setPath('userData', __dirname);
  app.whenReady().then(() => new BrowserWindow({ show: false }).loadURL('about:blank'));`,
);
const electron = await launchElectron({
  executablePath: ensureElectron(),
  args: [blankApp, ...sandboxFlags],
  env: appEnvironment(),
});
const page = await electron.firstWindow();
for (const [name, svg, size] of pictures) {
  const png = await page.evaluate(
    async ([svg, size]) => {
      const image = new globalThis.Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await new Promise((resolve) => (image.onload = resolve));
      const canvas = Object.assign(globalThis.document.createElement('canvas'), {
        width: size,
        height: size,
      });
      canvas.getContext('2d').drawImage(image, 0, 0, size, size);
      return canvas.toDataURL().split(',')[1];
    },
    [svg, size],
  );
  writeFileSync(asset(name), png, 'base64');
}
await electron.close();
rmSync(scratch, { recursive: true });
