import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PAGE_NAMES } from '../../src-shared/pages';
import { expect, test } from '../support/electron.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PAGES = [...PAGE_NAMES.map(({ name }) => name), 'welcome'];

/** Checks whatever is on screen in both themes. Axe is evaluated rather than added, which the page's policy forbids. */
async function check(page, screen) {
  await expect(page.locator('.loading')).toHaveCount(0);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 140)}`),
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

async function visit(tend, place) {
  const window = await tend.show('window', place);
  const title = PAGE_NAMES.find(({ name }) => name === place.page)?.title ?? /Welcome|Films/;
  await window.getByRole('heading', { level: 1, name: title }).waitFor();
  return window;
}

test('no screen has an axe violation when it is empty', async ({ tend }) => {
  await tend.launch();
  for (const page of PAGES) await check(await visit(tend, { page }), page);
  for (const surface of ['today', 'add']) await check(await tend.show(surface), surface);
});

test('no screen or dialog of the demo has an axe violation, and each fits at 200%', async ({ tend }) => {
  test.slow();
  await tend.launchDemo();
  const [{ id: workstream }] = await tend.call('items.search', { text: 'Billing migration' });
  const places = [
    ...PAGES.map((page) => ({ page })),
    { page: 'list:films-to-watch' },
    { page: 'reminders', id: 'REM-6' },
    { page: 'todos', id: workstream },
  ];
  for (const place of places) await check(await visit(tend, place), JSON.stringify(place));

  const window = await visit(tend, { page: 'today' });
  for (const key of ['?', 'ControlOrMeta+k', 's', 'Delete']) {
    await window.getByRole('grid').press('Home');
    await window.keyboard.press(key);
    await window.getByRole('dialog').waitFor();
    await check(window, `the dialog of ${key}`);
    await window.keyboard.press('Escape');
  }
  await check(await tend.show('today'), 'popover');
  const quickAdd = await tend.show('add');
  await quickAdd.keyboard.type('call the bank fri 3pm p1');
  await check(quickAdd, 'quick-add');

  await tend.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().forEach((each) => each.setZoomFactor(2)),
  );
  for (const place of places) {
    await visit(tend, place);
    const cutOff = () =>
      window.evaluate(() =>
        [...document.querySelectorAll('main :is(button, select, input, h1)')]
          .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
          .map((element) => element.outerHTML.slice(0, 100)),
      );
    await expect.poll(cutOff, JSON.stringify(place)).toEqual([]);
  }
});
