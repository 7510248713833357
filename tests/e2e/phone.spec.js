import { DOVECOT_PASSWORD, startDovecot } from '../../scripts/lib/dovecot.js';
import { startRadicale } from '../../scripts/lib/caldav-servers.js';
import { checkAccessibility } from '../support/axe.js';
import { commandLine } from '../support/cli.js';
import { expect, needsLinux, test as base } from '../support/electron.js';
import { openMailbox } from '../support/mail.js';

needsLinux('Radicale, Dovecot and the throwaway keyring');

const serving =
  (start) =>
  async ({}, use) => {
    const server = await start();
    await use(server);
    await server.stop();
  };
const test = base.extend({ radicale: serving(startRadicale), dovecot: serving(startDovecot) });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function answer(tend, phone, account) {
  const page = await tend.show('window', { page: 'settings', id: 'Phone' });
  await page.getByLabel('Which phone do you have?').selectOption(phone);
  await page.getByLabel('Which account do you use on it?').selectOption(account);
  return page;
}

async function signIn(page, { url, user, password }) {
  await page.getByLabel('CalDAV address').fill(url);
  await page.getByLabel('User name', { exact: true }).fill(user);
  await page
    .getByRole('dialog')
    .getByLabel(/^App password/)
    .fill(password);
  await press(page, 'Continue');
}

/** Asks Radicale as another client would. */
const request = ({ user, password }, url, method, body) =>
  fetch(url, {
    method,
    body,
    headers: { depth: '1', authorization: `Basic ${btoa(`${user}:${password}`)}` },
  });

test('sends the chosen area and list after a preview, and shows a problem with its remedy', async ({
  tend,
  radicale,
}) => {
  test.slow();
  await tend.launch();
  for (const text of ['life: School pick-up tomorrow 3pm', 'Buy stamps', 'work: Rotate the signing key'])
    await tend.call('capture.add', { text });
  await tend.call('lists.create', { name: 'groceries' });
  await tend.call('lists.add', { list: 'groceries', texts: ['milk'] });

  const page = await answer(tend, 'Android', 'Fastmail');
  await press(page, 'Connect…');
  await expect(page.getByLabel('CalDAV address')).toHaveValue('https://caldav.fastmail.com/');
  await signIn(page, { ...radicale, password: 'wrong' });
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('password');
  await signIn(page, radicale);
  await dialog.getByLabel('Work', { exact: true }).uncheck();
  await dialog.getByLabel('groceries').check();
  await checkAccessibility(page, 'what goes to the phone');
  await press(page, 'Continue');
  await expect(dialog.getByRole('listitem')).toHaveCount(3);
  await expect(dialog).not.toContainText('signing key');
  await checkAccessibility(page, 'the preview for the phone');
  await press(page, 'Send');
  await expect(page.getByText('Last synced')).toBeVisible();
  await expect(page.getByText('Install Tasks.org')).toBeVisible();

  const { url } = (await tend.call('phone.status')).taskLists.find(({ list }) => !list);
  const onServer = async () => (await request(radicale, url, 'GET')).text();
  expect(await onServer()).toContain('School pick-up');
  expect(await onServer()).not.toContain('signing key');

  await request(radicale, url, 'DELETE');
  await press(page, 'Sync now');
  await expect(page.getByRole('button', { name: 'Upload again' })).toBeVisible();
  await tend.show('window', { page: 'today' });
  await press(page, 'Phone settings');
  await press(page, 'Upload again');
  await expect(page.getByRole('button', { name: 'Sync now' })).toBeVisible();

  const texts = ['eggs', 'rice', 'tea', 'jam', 'salt', 'oats'];
  await tend.call('lists.add', { list: 'groceries', texts });
  await tend.call('phone.run');
  const groceries = (await tend.call('phone.status')).taskLists.find(({ list }) => list).url;
  const listing = await (await request(radicale, groceries, 'PROPFIND')).text();
  for (const path of listing.match(/[^>]+\.ics/g))
    await request(radicale, new URL(path, groceries), 'DELETE');
  await press(page, 'Sync now');
  await tend.show('window', { page: 'approvals' });
  await expect(page.getByRole('grid')).toContainText('7 tasks that vanished');
  await press(page, 'Send them again');
  await expect.poll(async () => (await request(radicale, groceries, 'GET')).text()).toContain('oats');

  await tend.show('window', { page: 'settings', id: 'Phone' });
  await press(page, 'Stop…');
  await press(page, 'Stop syncing');
  await expect(page.getByRole('button', { name: 'Connect…' })).toBeVisible();
});

test('names the computer that carries the phone, and takes over from it', async ({
  tend,
  newTend,
  radicale,
}) => {
  test.slow();
  const env = {
    TEND_SYNC_PASSPHRASE: 'walnut lantern river stone',
    TEND_CALDAV_URL: radicale.url.replace('//', `//${radicale.user}@`),
    TEND_CALDAV_PASSWORD: radicale.password,
  };
  const [laptop, place] = [commandLine(newTend().home, { env }), newTend().home];
  await tend.launch({ env });
  await tend.call('sync.connect', { place, keeping: 'environment' });
  await tend.call('phone.connect', {});
  await laptop.json('sync', 'connect', place, '--yes');
  await laptop.json('phone', 'connect', '--yes');

  const page = await tend.show('window', { page: 'settings', id: 'Phone' });
  await expect(page.getByText('carries the phone')).toBeVisible();
  await checkAccessibility(page, 'the phone’s status');
  await press(page, 'Take over');
  await expect(page.getByRole('button', { name: 'Sync now' })).toBeVisible();
  await laptop.json('sync');
  expect((await laptop('phone', 'status')).stdout).toContain('tend phone take-over');
});

test('offers Google only capture by mail, and iCloud alarms too', async ({ tend, dovecot, radicale }) => {
  test.slow();
  const box = await openMailbox(dovecot);
  box.close();
  await tend.launch();
  await tend.call('capture.add', { text: 'School pick-up tomorrow 3pm' });
  const page = await answer(tend, 'Android', 'Google');
  await expect(page.getByText('nothing will ring')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Connect…' })).toBeHidden();
  await expect(page.getByLabel('IMAP server')).toHaveValue('imap.gmail.com');
  await page.getByLabel('Mail user name').fill(box.user);
  await page.getByLabel('IMAP server').fill(`imap://127.0.0.1:${dovecot.port}`);
  await page.getByLabel('Mail password').fill(DOVECOT_PASSWORD);
  await press(page, 'Connect');
  await page.getByRole('switch').click();
  await expect(page.getByRole('switch')).toBeChecked();
  await expect(page.getByText(box.user.replace('@', '+tend@'))).toBeVisible();

  await request(radicale, `${radicale.url}${radicale.user}/Alarms/`, 'MKCALENDAR');
  await answer(tend, 'iPhone', 'iCloud');
  await press(page, 'Connect…');
  await signIn(page, radicale);
  await page.getByLabel('Calendar for the alarms').selectOption({ index: 1 });
  await press(page, 'Continue');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['School pick-up']);
  await press(page, 'Send');
  await expect(page.getByText('alarms in the calendar')).toBeVisible();
});
