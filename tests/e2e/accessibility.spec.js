// A dialog that needs an outside service is checked in the spec of that service.
import { checkAccessibility } from '../support/axe.js';
import { test } from '../support/electron.js';
import { demoScreens, eachDialog, eachScreen, FIXED_PAGES, visit } from '../support/screens.js';

test('no screen has an axe violation when it is empty', async ({ tend }) => {
  test.slow();
  await tend.launch();
  for (const page of FIXED_PAGES) await checkAccessibility(await visit(tend, { page }), page);
  for (const surface of ['today', 'add']) await checkAccessibility(await tend.show(surface), surface);
});

test('no page of the demo has an axe violation', async ({ tend }) => {
  test.slow();
  await tend.launchDemo();
  await eachScreen(tend, (await demoScreens(tend)).pages, checkAccessibility);
});

test('no dialog or small window of the demo has an axe violation', async ({ tend }) => {
  test.slow();
  await tend.launchDemo();
  await eachDialog(tend, (await demoScreens(tend)).dialogs, checkAccessibility);

  const popover = await tend.show('today');
  await checkAccessibility(popover, 'the popover');
  await popover.getByRole('grid').press('?');
  await popover.getByRole('dialog').waitFor();
  await checkAccessibility(popover, 'the popover’s shortcuts');

  const quickAdd = await tend.show('add');
  await quickAdd.keyboard.type('call the bank fri 3pm p1');
  await checkAccessibility(quickAdd, 'quick-add');
  await quickAdd.getByRole('textbox').fill('add Lisbon to my travel list');
  await quickAdd.keyboard.press('Enter');
  await quickAdd.getByRole('option').first().waitFor();
  await checkAccessibility(quickAdd, 'a question in quick-add');
});
