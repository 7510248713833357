import { PAGE_NAMES } from '../../src-shared/pages';
import { checkAccessibility } from '../support/axe.js';
import { expect, test } from '../support/electron.js';

const PAGES = [...PAGE_NAMES.map(({ name }) => name), 'welcome'];

async function visit(tend, place) {
  const window = await tend.show('window', place);
  const title = PAGE_NAMES.find(({ name }) => name === place.page)?.title ?? /Welcome|Films/;
  await window.getByRole('heading', { level: 1, name: title }).waitFor();
  return window;
}

test('no screen has an axe violation when it is empty', async ({ tend }) => {
  await tend.launch();
  for (const page of PAGES) await checkAccessibility(await visit(tend, { page }), page);
  for (const surface of ['today', 'add']) await checkAccessibility(await tend.show(surface), surface);
});

test('no screen or dialog of the demo has an axe violation, and each fits at 200%', async ({ tend }) => {
  test.slow();
  await tend.launchDemo();
  const [{ id: workstream }] = await tend.call('items.search', { text: 'Billing migration' });
  const [{ id: pull }] = await tend.call('items.search', { text: 'Retry multipart' });
  const [{ id: issue }] = await tend.call('items.search', { text: 'Rate-limit the export' });
  const { rows: reminders } = await tend.call('reminders.list', {});
  const reminder = reminders.find(({ repeat }) => repeat).id;
  const places = [
    ...PAGES.map((page) => ({ page })),
    { page: 'list:films-to-watch' },
    { page: 'reminders', id: reminder },
    { page: 'todos', id: workstream },
    { page: 'today', id: pull },
    { page: 'todos', id: issue },
  ];
  for (const place of places) await checkAccessibility(await visit(tend, place), JSON.stringify(place));

  const window = await visit(tend, { page: 'today' });
  for (const key of ['?', 'ControlOrMeta+k', 's', 'Delete']) {
    await window.getByRole('grid').press('Home');
    await window.keyboard.press(key);
    await window.getByRole('dialog').waitFor();
    await checkAccessibility(window, `the dialog of ${key}`);
    await window.keyboard.press('Escape');
  }
  await checkAccessibility(await tend.show('today'), 'popover');
  const quickAdd = await tend.show('add');
  await quickAdd.keyboard.type('call the bank fri 3pm p1');
  await checkAccessibility(quickAdd, 'quick-add');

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
