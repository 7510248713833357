import { checkAccessibility } from '../support/axe.js';
import { expect, test as base } from '../support/electron.js';
import { startGitHub } from '../support/github/server.js';

const DAYS = { monday: 8, tuesday: 9, wednesday: 10, thursday: 11, friday: 12 };
const MINUTE = 60_000;

const row = (page, text) => page.getByRole('row').filter({ hasText: text });

/** GitHub and Tend on one calendar. Each day, things happen on GitHub 40 minutes before Tend is started. */
const test = base.extend({
  week: async ({ tend }, use) => {
    let now;
    const github = await startGitHub({ clock: () => now - 40 * MINUTE - 1000 });
    const env = { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token };
    async function startDay(day, happenings) {
      await tend.quit();
      now = Date.UTC(2027, 2, DAYS[day], 15);
      happenings();
      await tend.launch({ now: new Date(now).toISOString(), env });
      // No browser is started: the addresses that would open in one are collected.
      await tend.electron.evaluate(({ shell }) => {
        globalThis.opened = [];
        shell.openExternal = async (url) => void globalThis.opened.push(url);
      });
      const page = await tend.show('window', { page: 'today' });
      await page.getByRole('button', { name: 'Refresh from GitHub' }).click();
      return page;
    }
    await use({ github, startDay, opened: () => tend.electron.evaluate(() => globalThis.opened) });
    await github.close();
  },
});

async function confirm(page, verb) {
  await page.getByRole('region', { name: 'Next step' }).getByRole('button', { name: verb }).click();
  await page.getByRole('dialog').getByRole('button', { name: verb }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('through a week, Today holds what is my move and Waiting what is theirs', async ({ tend, week }) => {
  test.slow();
  const { github, startDay, opened } = week;
  const [MINE, THEIRS, ISSUE] = ['acme/storage#412', 'acme/web#910', 'acme/api#1150'];
  const question = { by: 'bo', path: 'retry.ts', text: 'Is <b>this</b> safe for rotated keys?' };

  await test.step('Monday: I am asked for a review, and wait for one myself', async () => {
    const page = await startDay('monday', () => {
      github.pull(MINE, { title: 'Retry uploads', branch: 'retry', requested: ['bo'], usesQueue: true });
      github.pull(THEIRS, { title: 'New router', author: 'ana', requested: ['me'], additions: 1840 });
      const body = 'It is **slow** <script>x</script> ![chart](https://images.example/a.png)';
      github.issue(ISSUE, { title: 'Limit exports', assignees: ['me'], body });
    });
    for (const ref of [MINE, THEIRS, ISSUE]) await tend.call('capture.add', { text: ref });
    await expect(page.getByRole('rowheader')).toHaveText(['Your move']);
    await expect(row(page, 'New router')).toContainText(
      /Review.*web#910.*ana.*\+1,840 −2.*CI passing.*40 min/,
    );
    await expect(row(page, 'Retry uploads')).toBeHidden();

    await page.getByRole('button', { name: 'Waiting 1' }).click();
    await row(page, 'Retry uploads').getByRole('button', { name: 'Copy a nudge' }).click();
    await expect
      .poll(() => tend.electron.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe(`Hi @bo, could you review “Retry uploads”? ${github.pull(MINE).url}`);

    const popover = await tend.show('today');
    await expect(popover.getByRole('button', { name: '1 waiting on others' })).toBeVisible();
    await expect(row(popover, 'New router')).toBeVisible();
    await popover.keyboard.press('ArrowDown');
    await popover.keyboard.press('Enter');
    await expect.poll(opened).toEqual([github.pull(THEIRS).url]);
  });

  await test.step('Tuesday: my review ends one move, and a question starts another', async () => {
    const page = await startDay('tuesday', () => {
      github.pull(THEIRS, { reviews: [{ by: 'me', state: 'CHANGES_REQUESTED' }] });
      github.pull(MINE, { threads: [[question]] });
    });
    await expect(row(page, 'Retry uploads')).toContainText(`“${question.text}”`);
    await expect(row(page, 'New router')).toBeHidden();
    await page.getByRole('grid').press('Home');
    await page.keyboard.press('m');
    await expect(page.getByText('Nothing needs you now')).toBeVisible();
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await expect(row(page, 'Retry uploads')).toContainText('Reply');
  });

  await test.step('Wednesday: it is approved but behind, so I update it and queue it', async () => {
    const page = await startDay('wednesday', () => {
      github.pull(MINE, { threads: [[question, { by: 'me', text: 'Yes.' }]] });
      github.pull(MINE, { reviews: [{ by: 'bo', state: 'APPROVED' }], behind: true });
    });
    await row(page, 'Behind its base branch').getByText('Retry uploads').click();
    await confirm(page, 'Update branch');
    github.pull(MINE, { checks: 'passing' });
    await page.getByRole('button', { name: 'Check now' }).click();
    await confirm(page, 'Enqueue');
    await expect(page.getByText('Nothing needs you now')).toBeVisible();
  });

  await test.step('Thursday: the queue ejects it, and the details say why', async () => {
    const page = await startDay('thursday', () =>
      github.pull(MINE, { queue: 'ejected', queueChecks: [{ name: 'e2e', conclusion: 'FAILURE' }] }),
    );
    await expect(row(page, 'Retry uploads')).toContainText(
      /Fix CI.*Left the merge queue: e2e failed.*40 min/,
    );
    await page.getByText('Retry uploads').click();
    await page.getByRole('link', { name: 'Log of e2e' }).click();
    await expect.poll(opened).toEqual([expect.stringContaining('/acme/storage/actions/runs/')]);
    await checkAccessibility(page, 'an ejected pull request');
  });

  await test.step('Friday: it all reads offline, and then it goes back in the queue and merges', async () => {
    const page = await startDay('friday', () => github.offline());
    await expect(page.getByRole('alert')).toContainText('What Tend shows from GitHub is from');
    await expect(page.getByText('GitHub failed')).toBeHidden();
    await page.getByRole('button', { name: 'Todos' }).click();
    await row(page, 'Limit exports').getByText('Limit exports').click();
    const details = page.getByRole('region', { name: 'Details' });
    await expect(details.locator('.markdown')).toHaveText('It is slow <script>x</script> chart');
    await expect(page.locator('img')).toHaveCount(0);
    await row(page, 'Retry uploads').getByText('Retry uploads').click();
    for (const fact of ['retry → main', 'Log of e2e', /bo\s*Approved/, 'bo · retry.ts · 1 reply'])
      await expect(details).toContainText(fact);

    github.recover();
    await confirm(page, 'Queue again');
    github.pull(MINE, { state: 'merged' });
    await page.getByRole('button', { name: 'Refresh from GitHub' }).click();
    await expect(row(page, 'Retry uploads')).toBeHidden();
    await page.getByRole('button', { name: 'Waiting 1' }).click();
    await expect(row(page, 'New router')).toContainText(/For 3 days.*Waiting for ana/);
  });

  expect(github.writes.map(({ action }) => action)).toEqual(['update-branch', 'enqueue', 'enqueue']);
});

test('the merge dialog warns, refuses, and reports what happened after it was closed', async ({
  tend,
  week,
}) => {
  const { github, startDay } = week;
  const REF = 'acme/api#7';
  const page = await startDay('monday', () =>
    github.pull(REF, { title: 'Drop tokens', reviews: [{ by: 'bo', state: 'APPROVED' }] }),
  );
  await tend.call('capture.add', { text: REF });
  await row(page, 'Drop tokens').getByText('Drop tokens').click();
  const dialog = page.getByRole('dialog');
  const merge = page.getByRole('region', { name: 'Next step' }).getByRole('button', { name: 'Merge' });

  // GitHub's answers are held back, or a background refresh could take the button away before the click.
  await merge.waitFor();
  let release;
  const clicked = new Promise((resolve) => (release = resolve));
  github.intercept(() => clicked);
  github.pull(REF, { mergeState: 'BLOCKED' });
  await merge.click();
  release();
  await expect(dialog.getByRole('alert')).toContainText(/rule|protection/);
  await checkAccessibility(page, 'a refused merge');
  await dialog.getByRole('button', { name: 'Close' }).click();

  github.pull(REF, { mergeState: 'UNSTABLE' });
  await page.getByRole('button', { name: 'Check now' }).click();
  await merge.click();
  await expect(dialog.getByRole('note')).toContainText('check');
  await checkAccessibility(page, 'a warning before a merge');

  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  github.intercept(({ body }) => (JSON.stringify(body).includes('mergePullRequest') ? answered : undefined));
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  answer({ body: { errors: [{ type: 'UNPROCESSABLE', message: 'Base branch was modified.' }] } });
  await expect(page.getByRole('status')).toContainText('Base branch was modified.');
  expect(github.writes).toEqual([]);
});

test('a merge past an optional check is offered, and its outcome is notified once Tend is left', async ({
  tend,
  week,
  desktop,
  otherApp,
}) => {
  const { github, startDay } = week;
  const REF = 'acme/api#7';
  const approved = { title: 'Drop tokens', reviews: [{ by: 'bo', state: 'APPROVED' }] };
  const page = await startDay('monday', () =>
    github.pull(REF, { ...approved, checks: 'failing', mergeState: 'UNSTABLE' }),
  );
  await tend.call('capture.add', { text: REF });
  await expect(row(page, 'Drop tokens')).toContainText(/Fix CI.*test failed/);
  await row(page, 'Drop tokens').getByText('Drop tokens').click();
  await page.getByRole('region', { name: 'Next step' }).getByRole('button', { name: 'Merge' }).click();
  await expect(page.getByRole('dialog').getByRole('note')).toContainText('checks have failed');

  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  github.intercept(({ body }) => (JSON.stringify(body).includes('mergePullRequest') ? answered : undefined));
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
  await otherApp.focus();
  answer({ body: { errors: [{ type: 'UNPROCESSABLE', message: 'Base branch was modified.' }] } });
  await expect.poll(() => JSON.stringify(desktop.takeNotifications())).toMatch(/api#7: Merge failed/);
});
