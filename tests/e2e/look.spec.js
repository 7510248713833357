import { expect, test } from '../support/electron.js';
import { demoScreens, eachDialog, eachScreen, visit } from '../support/screens.js';

const row = (page, text) => page.getByRole('row').filter({ hasText: text });

async function shrinkWindow(tend, zoom) {
  const window = await tend.show('window');
  const width = await tend.electron.evaluate(({ BrowserWindow }, zoom) => {
    const main = BrowserWindow.getAllWindows().find((each) =>
      each.webContents.getURL().includes('surface=window'),
    );
    main.setSize(...main.getMinimumSize());
    main.webContents.setZoomFactor(zoom);
    return main.getMinimumSize()[0];
  }, zoom);
  await expect.poll(() => window.evaluate(() => innerWidth)).toBeLessThanOrEqual(width / zoom);
}

/** The controls that reach past a side, and the titles and lists that have no room to be read. */
const cutOff = (page) =>
  page.evaluate(() => {
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const scrollsSideways = (element) => element.closest('.page-filters') && innerHeight < 380;
    const outside = all(':is(main, [role=dialog]) :is(button, select, input, h1)').filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      const edge = element.closest('.sheet')?.getBoundingClientRect().left ?? 0;
      return (left < edge || right > innerWidth + 1) && !scrollsSideways(element);
    });
    const squeezed = all('h1, .row-title').filter(
      ({ clientWidth, scrollWidth }) => clientWidth < Math.min(scrollWidth, 50),
    );
    const flattened = all('.row-list').filter(({ clientHeight }) => clientHeight < 48);
    return [...outside, ...squeezed, ...flattened].map(({ outerHTML }) => outerHTML.slice(0, 120));
  });

const checkFit = (page, name) => expect.poll(() => cutOff(page), name).toEqual([]);

test('a new user sees only what they use, and a page joins the sidebar once it holds something', async ({
  tend,
}) => {
  await tend.launch();
  const window = await visit(tend, { page: 'today' });
  const links = window.getByRole('navigation').getByRole('button');
  const basics = [/Search/, /Today/, 'Todos', 'Reminders'];
  const foot = ['New…', 'Activity', 'Settings'];
  const UNUSED = /GitHub|Slack|mail|model|meeting|Scan|approve|waiting on/i;
  await expect(links).toHaveText([...basics, 'New…', 'Settings']);
  await expect(window.getByRole('navigation').getByRole('heading')).toHaveCount(0);
  await expect(window.getByText('Nothing needs you now')).toBeVisible();
  await expect(window.getByRole('main')).not.toContainText(UNUSED);

  const todo = await tend.call('items.add', { description: 'Renew the passport', priority: 'P1' });
  const reminder = await tend.call('items.add', {
    kind: 'reminder',
    description: 'Call Ana',
    due: '2027-03-10T15:30',
  });
  for (const { id } of [todo, reminder]) {
    await visit(tend, { page: 'today', id });
    await expect(window.getByRole('heading', { level: 2 })).toHaveText(['Notes']);
    await expect(window.getByRole('main')).not.toContainText(UNUSED);
  }
  await expect(window.getByRole('rowheader')).toHaveText(['Today']);
  await expect(links).toHaveText([...basics, ...foot]);
  const popover = await tend.show('today');
  await expect(row(popover, 'Call Ana')).toBeVisible();
  await expect(popover.getByRole('main')).not.toContainText(UNUSED);

  await tend.call('items.update', { id: todo.id, planned: 'someday' });
  await expect(links).toHaveText([...basics, 'Someday', ...foot]);
  await tend.call('items.complete', { ids: [todo.id] });
  await expect(links).toHaveText([...basics, 'Someday', 'Logbook', ...foot]);
  await tend.call('items.update', { id: reminder.id, due: '2027-03-12' });
  await tend.call('items.remove', { ids: [todo.id] });
  await expect(links.filter({ hasText: /Upcoming|Trash/ })).toHaveCount(2);
});

test('filters show once there is something to filter, and Work or Life once an item has one', async ({
  tend,
}) => {
  await tend.launch();
  for (const [page, kind] of [
    ['todos', 'todo'],
    ['reminders', 'reminder'],
  ]) {
    const window = await visit(tend, { page });
    await expect(window.locator('.page-filters')).toHaveCount(0);
    await tend.call('items.add', { kind, description: 'Either' });
    await expect(window.getByRole('searchbox', { name: 'Filter' })).toBeVisible();
    const area = window.getByRole('combobox', { name: 'Area' });
    await expect(area).toHaveCount(0);
    for (const domain of ['work', 'life'])
      await tend.call('items.add', { kind, description: domain, domain });
    await area.selectOption('life');
    await expect(window.locator('.row-title')).toHaveText(['Either', 'life']);
  }
});

test('the demo shows every feature, in rows that say each thing once', async ({ tend }) => {
  await tend.launchDemo();
  const window = await visit(tend, { page: 'today' });
  const main = window.getByRole('main');
  const sidebar = window.getByRole('navigation');
  const expectAll = async (place, texts) => {
    for (const text of texts) await expect(place).toContainText(text);
  };
  await expectAll(main, ['Design crit', 'Left off:', 'Your move', 'kim asked you', 'Plan your day']);
  await expectAll(sidebar, ['Billing migration3/7', 'Open reviews', 'hiring', 'Someday', 'About you']);
  await expect(row(window, 'Billing migration')).toContainText('3 of 7');
  await expect(row(window, 'Billing migration')).not.toContainText('2/4');
  await expectAll(main, [/4 (more )?overdue, the oldest by 7 days/]);
  await window.getByText('Retry multipart uploads').click();
  await expect(main).toContainText('passed on this commit 1 day ago. It may be a flake.');
  await expect(main).not.toContainText('if it is a flake');
  await window.getByRole('grid').press('End');
  await expectAll(main, ['Ready: “Publish the SDK 4.0 release notes”']);

  await visit(tend, { page: 'waiting' });
  await expect(main).toContainText('Waits until “Draft the migration guide” is done');
  await expect(main).not.toContainText('TODO-');

  await visit(tend, { page: 'approvals' });
  await expectAll(main, [
    'Needs you',
    'The model says: They need another photo.',
    'The model says: The deposit is paid and confirmed.',
    'covers the same matter',
    'Flagged in your mail',
    'Looks done',
    'Will change',
    'Sweep now',
  ]);
  await row(window, 'Parking permit').getByRole('button', { name: 'New date' }).click();
  await expect(window.getByPlaceholder('“Parking permit”: deadline…')).toBeFocused();
  await window.keyboard.press('Escape');

  await visit(tend, { page: 'logbook' });
  await window.getByRole('button', { name: 'Standup note' }).click();
  await expect(main).toContainText('Agree the cut-over date with finance');
});

for (const zoom of [1, 2]) {
  test(`every page and dialog fits the smallest window at ${zoom * 100}%`, async ({ tend }) => {
    test.slow();
    await tend.launchDemo();
    await shrinkWindow(tend, zoom);
    const { pages, dialogs } = await demoScreens(tend);
    const today = await visit(tend, { page: 'today' });
    await expect(today.getByRole('button', { name: /^4 (more )?overdue/ })).toBeInViewport({ ratio: 1 });
    await eachScreen(tend, pages, checkFit);
    // At 200% the meetings and Today's subtitle give their room to the rows.
    if (zoom === 2) for (const name of ['meetings', 'plan your day']) delete dialogs[name];
    await eachDialog(tend, dialogs, checkFit);
  });
}

test('the selection bar is one line that no toast covers, and More has the rest', async ({ tend }) => {
  await tend.launch();
  for (const description of ['One', 'Two', 'Three', 'Four', 'Five', 'Six'])
    await tend.call('items.add', { description, priority: 'P1' });
  await shrinkWindow(tend, 1);
  for (const surface of ['window', 'today']) {
    const page = await tend.show(surface, { page: 'today' });
    const bar = page.getByRole('toolbar', { name: 'Selected items' });
    await page.getByRole('grid').press('Home');
    await page.keyboard.press('Space');
    // A toast stays for as long as the pointer is on it.
    await page.locator('.toast').hover();
    await expect(page.locator('.list-row')).toHaveCount(surface === 'window' ? 5 : 2);
    await page.keyboard.press('Shift+ArrowDown');
    await expect(bar).toContainText('2 selected');
    await checkFit(page, surface);
    const [toast, { y, height }] = [await page.locator('.toast').boundingBox(), await bar.boundingBox()];
    expect(toast.y >= y + height || toast.y + toast.height <= y, surface).toBe(true);
    await bar.getByRole('button', { name: 'More…' }).click();
    await page.getByRole('option', { name: 'Complete' }).click();
    await expect(bar).toBeHidden();
  }
  expect((await tend.call('todos.list')).total).toBe(0);
});
