// Every page and dialog of the main window that the demo can show, for tests that check them all.
import { join } from 'node:path';
import { root } from '../../scripts/lib/project.js';
import { PAGE_NAMES } from '../../src-shared/pages';
import { addField } from './details.js';
import { expect } from './electron.js';

export const FIXED_PAGES = [...PAGE_NAMES.map(({ name }) => name), 'welcome', 'about-you'];

const press = (key) => (window) => window.keyboard.press(key);
const click = (name) => (window) => window.getByRole('button', { name, exact: true }).first().click();
const add = (name) => (window) => addField(window, name);
const onFirstRow = (key) => async (window) => {
  await window.getByRole('grid').press('Home');
  await window.keyboard.press(key);
};
const onOpenRow = (key) => async (window) => {
  await expect(window.locator('.list-row[data-cursor=true]')).toBeVisible();
  await window.getByRole('grid').press(key);
};
async function planBeyondDeadline(window) {
  await window.keyboard.type('in 9 weeks\n');
  await window.getByRole('dialog', { name: /^Move the deadline/ }).waitFor();
}
const command = (name) => async (window) => {
  await window.keyboard.press('ControlOrMeta+k');
  await window.getByRole('dialog').getByRole('combobox').fill(name);
  await window.getByRole('option', { name }).first().click();
  await window.getByRole('dialog').getByRole('heading', { level: 2 }).waitFor();
};

/** Shows a place, and waits until its page and its details have been drawn. */
export async function visit(tend, place) {
  const window = await tend.show('window', place);
  const title =
    place.title ?? PAGE_NAMES.find(({ name }) => name === place.page)?.title ?? /Welcome|About you/;
  await window.getByRole('heading', { level: 1, name: title }).waitFor();
  if (place.id) await window.locator(`.detail[data-record="${place.id}"]`).waitFor();
  await expect(window.locator('.loading')).toHaveCount(0);
  return window;
}

/** `pages` and `dialogs` each map a name to a place, followed by the steps that lead on from there. */
export async function demoScreens(tend) {
  const open = async (page, text) => ({ page, id: (await tend.call('items.search', { text }))[0].id });
  const [today, approvals, todos] = ['today', 'approvals', 'todos'].map((page) => ({ page }));
  const list = { page: 'list:films-to-watch', title: 'Films' };
  const label = { page: 'label:hiring', title: 'hiring' };
  const filter = { page: 'filter:Open reviews', title: 'Open reviews' };
  const todo = await open('today', 'Draft the incident summary');
  const billing = (await open('todos', 'Billing migration')).id;
  const workstream = { page: `workstream:${billing}`, title: 'Billing' };
  const process = await open('todos', 'Release 4.2');
  const repeating = await open('reminders', 'Water the plants');
  const mailed = await open('reminders', 'Sign the lease');
  const proposed = (await tend.call('proposals.list')).rows;
  const chooseImport = () => tend.answerFilePicker(join(root, 'tests', 'fixtures', 'todo-md', 'TODO.md'));
  const waitForPreview = (window) => window.getByRole('button', { name: /^Import \d/ }).waitFor();
  const editProposal = async (window) => {
    const { rows } = await tend.call('proposals.list');
    await window.getByRole('grid').press('Home');
    for (let left = rows.findIndex((row) => row.todo); left > 0; left--)
      await window.keyboard.press('ArrowDown');
    await window.keyboard.press('e');
  };

  const phoneSettings = (account) => [
    { page: 'settings' },
    click('Connections'),
    click('Set up Phone'),
    (page) => page.getByLabel('Which phone do you have?').selectOption('iPhone'),
    (page) => page.getByLabel('Which account do you use on it?').selectOption(account),
  ];

  const pages = {
    ...Object.fromEntries(FIXED_PAGES.map((page) => [page, [{ page }]])),
    'a list': [list],
    'a label': [label],
    'a saved filter': [filter],
    'a workstream': [workstream],
    'the standup note': [{ page: 'logbook' }, click('Standup note')],
    'the end of Approvals': [approvals, onFirstRow('End')],
    ...Object.fromEntries(
      ['Connections', 'Rules', 'Tools', 'Data'].map((name) => [
        `Settings › ${name}`,
        [{ page: 'settings' }, click(name)],
      ]),
    ),
    'the settings of sync': [{ page: 'settings' }, click('Connections'), click('Set up Sync')],
    'the settings of an iPhone with iCloud': phoneSettings('iCloud'),
    'marked rows': [todos, onFirstRow('Shift+ArrowDown')],
    'a todo': [todo],
    'a pull request': [await open('today', 'Retry multipart')],
    'an issue': [await open('todos', 'Rate-limit the export')],
    'a workstream’s details': [{ ...workstream, id: billing }],
    'a workstream’s pull request': [
      workstream,
      (window) => window.locator('.list-row:has(.pull-mark)').first().click(),
    ],
    'an agent’s question': [await open('today', 'Page the audit log')],
    'a process': [process],
    'a wait': [await open('waiting', 'Send the guide to support')],
    'a repeating reminder': [repeating],
    'a reminder from mail': [mailed],
    'a proposal from mail': [{ ...approvals, id: proposed.find((row) => row.reminder).id }],
  };
  const dialogs = {
    shortcuts: [{ page: 'waiting' }, press('?')],
    palette: [today, press('ControlOrMeta+k')],
    'sort out': [today, command('Sort out what is overdue')],
    'plan your day': [today, click('Plan your day')],
    meetings: [today, (window) => window.locator('.meeting-strip').click()],
    actions: [todo, onOpenRow('.')],
    snooze: [await open('today', 'Retry multipart'), onOpenRow('s')],
    deadline: [todo, onOpenRow('d')],
    when: [todo, onOpenRow('Shift+T')],
    'pick a day': [todo, onOpenRow('Shift+T'), (window) => window.getByText('Pick a day…').click()],
    'add a field': [todo, click('+ Add')],
    status: [mailed, add('Status')],
    priority: [todo, onOpenRow('p')],
    label: [todo, onOpenRow('l')],
    area: [todo, onOpenRow('Shift+A')],
    group: [todo, onOpenRow('Shift+L')],
    remove: [todo, onOpenRow('Delete')],
    'remove a workstream': [
      workstream,
      click('Actions of the workstream'),
      (window) => window.getByRole('option', { name: 'Remove', exact: true }).click(),
      (window) => window.getByRole('button', { name: /^Keep the step/ }).waitFor(),
    ],
    'an item’s actions': [todo, click('More actions')],
    'work on it': [todo, onOpenRow('w')],
    'answer an agent': [await open('today', 'Page the audit log'), click('Answer…')],
    'skip or end': [repeating, onOpenRow('x')],
    'move the deadline': [repeating, onOpenRow('Shift+T'), planBeyondDeadline],
    repeat: [mailed, add('Repeat')],
    'link a todo': [mailed, add('Todo')],
    'link a message': [mailed, click('Link a message')],
    runbook: [process, click('Take the steps from a runbook')],
    priorities: [approvals, click('Your priorities')],
    'sweep report': [approvals, click('Sweep report')],
    'edit a proposal': [approvals, editProposal],
    'new…': [today, (window) => window.getByTitle('New workstream or list').click()],
    'weekly review': [today, command('Weekly review…')],
    'new list': [today, command('New list…')],
    'new workstream': [today, command('New workstream…')],
    'a workstream’s actions': [workstream, click('Actions of the workstream')],
    'new heading': [workstream, onFirstRow('h')],
    'duplicate a workstream': [workstream, command('Duplicate a workstream…')],
    'edit a list': [list, click('Edit the list')],
    'remove a list': [list, click('Remove the list')],
    'move a list item': [list, onFirstRow('m')],
    'rename a label': [label, click('Rename…')],
    'save a filter': [filter, click('Rename…')],
    'set up sync': [{ page: 'settings' }, click('Connections'), click('Set up Sync'), click('Set up sync…')],
    'sign in for the phone': [...phoneSettings('Fastmail'), click('Connect…')],
    'empty Trash': [{ page: 'trash' }, click('Empty Trash')],
    import: [todos, chooseImport, command('Import…'), waitForPreview],
  };
  return { pages, dialogs };
}

/** Shows each screen in turn and gives it to `check`. */
export async function eachScreen(tend, screens, check) {
  for (const [name, [place, ...steps]] of Object.entries(screens)) {
    const window = await visit(tend, place);
    for (const step of steps) await step(window);
    await check(window, name);
  }
}

export const eachDialog = (tend, dialogs, check) =>
  eachScreen(tend, dialogs, async (window, name) => {
    const dialog = window.getByRole('dialog');
    await expect(dialog, name).toBeVisible();
    await check(window, name);
    await dialog.press('Escape');
    await expect(dialog, name).toBeHidden();
  });
