import { DOVECOT_PASSWORD, startDovecot } from '../../scripts/lib/dovecot.js';
import { checkAccessibility } from '../support/axe.js';
import { commandLine } from '../support/cli.js';
import { expect, needsLinux, test } from '../support/electron.js';
import { openMailbox, saveEml } from '../support/mail.js';

/** Drags a real file from outside the app onto an element. */
async function dropFile(page, target, path) {
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const drag = {
    x: x + width / 2,
    y: y + height / 2,
    data: { items: [], files: [path], dragOperationsMask: 1 },
  };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...drag });
}

test('a dropped message makes a reminder, and later ones are linked by drop or by key', async ({ tend }) => {
  await tend.launch();
  const page = await tend.show('window', { page: 'reminders' });
  const requests = [];
  page.on('request', (request) => /^http/.test(request.url()) && requests.push(request.url()));
  const save = (fields) => saveEml(tend.home, fields);
  const details = page.getByRole('region', { name: 'Details' });
  const cards = details.getByRole('article');
  const heading = page.getByRole('heading', { name: 'Reminders', level: 1 });

  const body = `<p>Please sign it by Friday.</p><img src="http://127.0.0.1:9/pixel"><p>&lt;b&gt;Flat 4&lt;/b&gt;</p>`;
  const lease = save({ id: 'lease', headers: { 'Content-Type': 'text/html' }, body });
  await dropFile(page, heading, lease);
  await expect(cards).toContainText(['<b>Flat 4</b>']);
  await dropFile(page, heading, lease);
  await expect(page.getByText('That message is already linked')).toBeVisible();

  await dropFile(
    page,
    heading,
    save({ id: 'reply', replyTo: 'lease', subject: 'Re: Sign the lease', body: 'Any news?' }),
  );
  await expect(page.getByRole('option', { name: /Link it to “Sign the lease”/ })).toBeVisible();
  await checkAccessibility(page, 'the question about a thread');
  await page.keyboard.press('Enter');
  await expect(cards).toHaveCount(2);

  const row = page.getByRole('row', { name: /Sign the lease/ });
  await dropFile(
    page,
    row,
    save({ id: 'deposit', subject: 'Deposit', body: 'About the deposit. '.repeat(40) }),
  );
  await expect(cards).toHaveCount(3);
  await dropFile(page, details, save({ id: 'keys', subject: 'Keys' }));
  await expect(cards).toHaveCount(4);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(cards).toHaveCount(3);

  await tend.answerFilePicker(save({ id: 'meter', subject: 'Meter reading' }));
  await page.getByRole('grid').press('Shift+M');
  await expect(cards.last()).toContainText('Meter reading');
  expect((await tend.call('reminders.list')).total).toBe(1);
  expect(requests).toEqual([]);
});

test('a connected mailbox proposes what is flagged, and a reply wakes what waited', async ({ tend }) => {
  needsLinux('Dovecot');
  const dovecot = await startDovecot();
  const box = await openMailbox(dovecot);
  try {
    await box.add({
      id: 'asked',
      path: 'Sent',
      flagged: true,
      from: box.user,
      to: 'Ana <ana@example.com>',
      subject: 'Quote',
    });
    await box.add({
      id: 'news',
      flagged: true,
      subject: 'Your weekly newsletter',
      body: 'Unsubscribe at any time.',
    });
    await tend.launch();
    let page = await tend.show('window', { page: 'settings', id: 'Mail' });
    await page.getByLabel('Mail user name').fill(box.user);
    await page.getByLabel('IMAP server').fill(`imap://127.0.0.1:${dovecot.port}`);
    const password = page.getByLabel('Mail password');
    await password.fill('wrong');
    await password.press('Enter');
    await expect(page.getByText(/did not accept the password/)).toBeVisible();
    await password.fill(DOVECOT_PASSWORD);
    await password.press('Enter');
    await expect(page.getByText('The password is in the system keychain.')).toBeVisible();

    await page.getByRole('button', { name: 'Scan now…' }).click();
    await expect(page.getByRole('group', { name: 'Skipped' })).toContainText('Left out as');
    await checkAccessibility(page, 'what was found');
    await page.getByRole('button', { name: 'Go to Approvals' }).click();
    await expect(page.getByRole('row', { name: /Waiting for a reply from Ana: Quote/ })).toBeVisible();
    await tend.call('proposals.approve', { ids: ['PROP-1'] });

    await box.add({
      id: 'reply',
      replyTo: 'asked',
      date: 'Tue, 09 Mar 2027 09:00:00 -0500',
      body: 'It is £400.',
    });
    await tend.relaunch();
    await tend.call('sources.refresh');
    page = await tend.show('window', { page: 'today' });
    await expect(page.getByRole('row', { name: /Quote/ })).toContainText('Ana Silva replied');
    expect((await commandLine(tend.home)('today')).stdout).toContain(
      'Quote · planned 2027-03-10 · Ana Silva replied',
    );
  } finally {
    box.close();
    await dovecot.stop();
  }
});

test('a proposal opens with its message, is edited, and a later message proposes a new date', async ({
  tend,
}) => {
  needsLinux('Dovecot');
  const dovecot = await startDovecot();
  const box = await openMailbox(dovecot);
  try {
    const sentence = 'Your appointment is on 30 March at 10:30.';
    const body = `Dear Tomas,\n\n${sentence} Please bring your card.\n\nKind regards,\nAna Silva`;
    await box.add({ id: 'first', flagged: true, subject: 'Check-up', body });
    await tend.launch();
    await tend.call('mail.connect', {
      url: box.urlAt(dovecot.port),
      password: DOVECOT_PASSWORD,
      keeping: 'memory',
    });
    await tend.call('sources.scan', { source: 'mail' });
    const page = await tend.show('window', { page: 'approvals' });
    const details = page.getByRole('region', { name: 'Details' });
    await page.getByRole('row').getByText('Check-up').click();
    await expect(details.getByRole('article')).toContainText('Please bring your card.');
    await expect(details).toContainText(`Date from the message: “${sentence}”`);
    await checkAccessibility(page, 'a proposal from mail');
    await details.getByLabel('Title').fill('Dentist');
    await details.getByRole('button', { name: /^Deadline/ }).click();
    await page.keyboard.type('29 March');
    await page.keyboard.press('Enter');
    await expect(details).not.toContainText('Date from the message');
    await details.getByRole('button', { name: 'Approve' }).click();
    await expect(details).toBeHidden();
    const reminder = async () => (await tend.call('items.get', { id: 'REM-1' })).item;
    expect(await reminder()).toMatchObject({ title: 'Dentist', due: '2027-03-29T10:30' });

    const moved = 'It has been moved to 17 March at 09:00.';
    const date = 'Tue, 09 Mar 2027 09:00:00 -0500';
    await box.add({ id: 'moved', replyTo: 'first', subject: 'Re: Check-up', date, body: moved });
    await tend.call('sources.refresh');
    await page.getByRole('row').getByText('Dentist').click();
    await expect(details.getByRole('article')).toContainText(moved);
    await details.getByRole('button', { name: 'Approve' }).click();
    await expect.poll(async () => (await reminder()).due).toBe('2027-03-17T09:00');
    await tend.show('window', { page: 'reminders', id: 'REM-1' });
    await expect(details).toContainText(`Date from the message: “${moved}”`);
  } finally {
    box.close();
    await dovecot.stop();
  }
});
