// The peer: a tray and one window, with the same graphics setting as Tend.
const { join } = require('node:path');
const { app, BrowserWindow, globalShortcut, Tray } = require('electron');

app.setPath('userData', process.env.TEND_HOME);
if (process.platform === 'linux') app.disableHardwareAcceleration();

app.whenReady().then(async () => {
  const window = new BrowserWindow({ width: 380, height: 480, frame: false, show: false, alwaysOnTop: true });
  const show = () => (window.show(), window.focus());
  globalThis.tray = new Tray(join(__dirname, '../../../../assets/tray/clear.png')).on('click', show);
  globalShortcut.register('Control+Shift+Space', show);
  await window.loadURL('data:text/html,<textarea class="list-row" autofocus></textarea>');
  if (process.argv.includes('--show=today')) show();
});
