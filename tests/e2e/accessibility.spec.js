// Most dialogs that need an outside service are checked in the spec of that service.
import { checkAccessibility } from '../support/axe.js';
import { test } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';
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

test('neither a scan’s result nor a new issue has an axe violation', async ({ tend }) => {
  const github = await startGitHub();
  try {
    github.issue('acme/api#7', { title: 'Limit exports', assignees: ['me'] });
    await tend.launch({ env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token } });
    const { id } = await tend.call('items.add', { description: 'Billing', type: 'Workstream' });
    const place = { page: `workstream:${id}`, title: 'Billing', id };
    const click = (name) => (window) => window.getByRole('button', { name }).click();
    const dialogs = {
      scan: [{ page: 'todos' }, click('Scan GitHub')],
      'new issue': [place, click('Create one…')],
    };
    await eachDialog(tend, dialogs, checkAccessibility);
  } finally {
    await github.close();
  }
});
