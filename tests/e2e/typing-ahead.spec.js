// A fast typist on a slow computer. Each test holds back something that a key could overtake.
import { expect, test } from '../support/electron.js';

const itemOf = async (tend, id) => (await tend.call('items.get', { id })).item;

/** No later frame comes, so whatever waits for one never happens. */
const stopFrames = (page) => page.evaluate(() => void (window.requestAnimationFrame = () => 0));

async function withOverdue(tend) {
  await tend.launch();
  for (const [at, description] of ['One', 'Two', 'Three', 'Four'].entries())
    await tend.call('items.add', { description, due: `2027-03-0${at + 1}` });
  const page = await tend.show('window', { page: 'todos' });
  await expect(page.locator('.row-title')).toHaveCount(4);
  return page;
}

async function startWalk(tend) {
  const page = await withOverdue(tend);
  await page.keyboard.press('Shift+O');
  const title = page.locator('.walk-title');
  await expect(title).toHaveText('One');
  return { page, title };
}

test('a walk takes the keys that are pressed while it saves, in their order', async ({ tend }) => {
  const { page, title } = await startWalk(tend);
  const letThrough = await tend.holdCalls();
  for (const key of ['x', 'ControlOrMeta+z', 'c', 'ArrowRight', 't']) await page.keyboard.press(key);
  await letThrough();
  await expect(title).toHaveText('Four');
  expect(await itemOf(tend, 'TODO-1')).toMatchObject({ done: '2027-03-10' });
  expect(await itemOf(tend, 'TODO-2')).toMatchObject({ done: null, due: '2027-03-02' });
  expect(await itemOf(tend, 'TODO-3')).toMatchObject({ done: null, due: '2027-03-10' });
});

test('keys that are pressed before a walk has opened never reach the list', async ({ tend }) => {
  const page = await withOverdue(tend);
  await page.getByRole('grid').press('Home');
  const letThrough = await tend.holdCalls();
  for (const key of ['Shift+O', 'x', 't', 'Space']) await page.keyboard.press(key);
  await letThrough();
  await expect(page.locator('.walk-title')).toHaveText('One');
  expect(await itemOf(tend, 'TODO-1')).toMatchObject({ done: null, planned: null });
});

test('letters that were meant for a picker never answer in the walk', async ({ tend }) => {
  const { page, title } = await startWalk(tend);
  const letThrough = await tend.holdCalls();
  await page.keyboard.type('cdoct');
  await letThrough();
  await page.getByRole('combobox', { name: 'Deadline' }).fill('friday');
  await stopFrames(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(title).toHaveText('Four');
  expect(await itemOf(tend, 'TODO-2')).toMatchObject({ due: '2027-03-12' });
  expect(await itemOf(tend, 'TODO-3')).toMatchObject({ done: null, due: '2027-03-03' });
});

test('a failed answer discards the keys that follow it', async ({ tend }) => {
  const { page, title } = await startWalk(tend);
  await tend.call('items.remove', { ids: ['TODO-1'] });
  await tend.call('trash.empty');
  const letThrough = await tend.holdCalls();
  for (const key of ['c', 'ArrowRight', 'c']) await page.keyboard.press(key);
  await letThrough();
  await expect(page.locator('.toast')).toContainText('TODO-1');
  await expect(page.locator('.walk')).toHaveAttribute('aria-busy', 'false');
  await expect(title).toHaveText('One');
  await page.keyboard.press('ArrowRight');
  await expect(title).toHaveText('Two');
  expect(await itemOf(tend, 'TODO-2')).toMatchObject({ done: null });
});

test('the palette and its commands take the very next key', async ({ tend }) => {
  const page = await withOverdue(tend);
  await page.getByRole('grid').press('ControlOrMeta+a');
  await expect(page.getByText('4 selected')).toBeVisible();
  await stopFrames(page);
  const letThrough = await tend.holdCalls();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('reschedule\nfriday\n');
  await letThrough();
  await expect(page.getByText('Moved 4 items to Friday')).toBeVisible();
});

test('a field that a menu adds takes the very next key', async ({ tend }) => {
  const page = await withOverdue(tend);
  await page.getByText('Two').click();
  await page.getByRole('button', { name: '+ Add' }).click();
  await page.keyboard.type('link\nexample.com\n');
  await expect.poll(() => itemOf(tend, 'TODO-2')).toMatchObject({ links: ['https://example.com'] });
});

test('what is typed while a line is looked up stays in the box', async ({ tend }) => {
  await tend.launch();
  await tend.call('lists.create', { name: 'books', items: ['Emma'] });
  const page = await tend.show('window', { page: 'today' });
  await page.getByRole('navigation').getByRole('button', { name: 'Books' }).waitFor();
  const box = page.getByRole('textbox', { name: 'Quick add' });
  await box.fill('check off Emma in books');
  const letThrough = await tend.holdCalls();
  await box.press('Enter');
  await box.fill('call the bank');
  await letThrough();
  await expect.poll(async () => (await tend.call('lists.items', { list: 'books' })).total).toBe(0);
  await expect(box).toHaveValue('call the bank');
});

test('the focus is in place as soon as the details close, or a click misses a form', async ({ tend }) => {
  const page = await withOverdue(tend);
  await page.getByText('Two').click();
  await page.getByRole('group', { name: 'Fields' }).getByRole('button').first().focus();
  await stopFrames(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('grid')).toBeFocused();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('new workstream\nKit');
  await page.mouse.click(20, 400);
  await page.keyboard.type('chen');
  await expect(page.getByRole('dialog').getByLabel('Title')).toHaveValue('Kitchen');
});
