// `npm run screenshots`: takes the manual's pictures from the real app.
import { join } from 'node:path';
import { fillDemo } from './demo/index.js';
import { build } from './lib/build.js';
import { main } from './lib/processes.js';
import { root } from './lib/project.js';
import { withDesktop } from './lib/throwaway-desktop.js';
import { setUp } from './setup/index.js';

async function save(page, name) {
  // The pointer would otherwise highlight whatever it was left on.
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs', 'images', `${name}.png`), animations: 'disabled' });
}

async function takeAll(tend) {
  await tend.call('settings.update', { theme: 'light' });
  const window = await tend.show('window', { page: 'today' });
  await window.getByText('Retry multipart uploads').click();
  await window.getByText('14 passed').waitFor();
  await save(window, 'window');

  await tend.show('window', { page: 'approvals' });
  await window.getByText('Proposed by the sweep').waitFor();
  await window.keyboard.press('ArrowDown');
  await window.keyboard.press('ArrowDown');
  await save(window, 'approvals');

  await tend.show('window', { page: 'logbook' });
  await window.getByRole('button', { name: 'Standup note' }).click();
  await window.getByText('By week').waitFor();
  await save(window, 'standup');

  const quickAdd = await tend.show('add');
  await quickAdd.keyboard.type('remind me to send the March invoice by fri 9am');
  await save(quickAdd, 'quick-add');

  await tend.call('settings.update', { theme: 'dark' });
  const popover = await tend.show('today');
  await popover.getByText('4 overdue').waitFor();
  await save(popover, 'popover');
}

await main(async () => {
  const electron = setUp();
  await build();
  return withDesktop(async (env) => {
    Object.assign(process.env, env);
    const { Tend } = await import('../tests/support/electron.js');
    const tend = new Tend();
    try {
      fillDemo(electron, tend.env);
      await takeAll(await tend.launch({ env: { LANG: 'en_GB.UTF-8' } }));
    } finally {
      await tend.dispose();
    }
    return 0;
  });
});
