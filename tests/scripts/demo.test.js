import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tellStory } from '../../scripts/demo/story.js';
import { offeredActions } from '../../src-shared/rules/pull-step';
import { pullStatus } from '../../src-shared/rules/pulls';
import { dateLocale, setDateLocale } from '../../src-shared/time/date-words';
import { openTestApp, scratchFolder } from '../support/app.js';

const PRESSES = [
  ['legacy token path', '1187', 'merge', 'Merged'],
  ['multipart uploads', '412', 'rerun', 'CI failing, left the merge queue'],
  ['multipart uploads', '412', 'enqueue', 'In merge queue'],
  ['Billing migration', '72', 'update-branch', 'Approved, CI running'],
  ['Billing migration', '73', 'ready', 'Open, CI passing'],
  ['Billing migration', '73', 'request-review', 'Open, CI passing'],
];

/** The laptop's and the phone's changes have arrived, and a new one goes to both. */
async function checkDevices(app) {
  expect(app.run('sync.status').computers.map(({ name }) => name)).toContain('Laptop');
  const found = (text) => app.run('items.search', { text })[0];
  expect(
    ['from the train', 'bike serviced', 'Buy stamps'].map((text) => Boolean(app.get(found(text).id).done)),
  ).toEqual([false, false, true]);
  expect(app.run('proposals.list').rows.filter(({ source }) => source === 'sync')).toHaveLength(1);
  for (const round of ['phone.run', 'sync.run']) await app.call(round);
  app.run('items.add', { description: 'Feed the cat', domain: 'life' });
  for (const round of ['sync.run', 'phone.run']) expect(await app.call(round)).toMatchObject({ sent: 1 });
}

async function checkWorkOnIt(app) {
  for (const text of [
    'Rate-limit the export',
    'multipart uploads',
    'Rewrite the router',
    'Billing migration',
  ]) {
    const [{ id }] = app.run('items.search', { text });
    const { steps } = await app.call('work.preview', { id });
    const { worktree, warnings } = await app.call('work.start', { id, agreed: steps });
    expect([existsSync(join(worktree, 'README.md')), warnings], text).toEqual([true, []]);
  }
}

test('the demo’s servers go on answering, so each kind of button acts', { timeout: 120_000 }, async () => {
  const locale = dateLocale();
  onTestFinished(() => setDateLocale(locale));
  const [home, now] = [scratchFolder(), '2027-03-10T15:00:00Z'];
  const statuses = await tellStory({ TEND_HOME: home, TEND_NOW: now }, async (env) => {
    const app = await openTestApp({ home, now, env });
    await checkDevices(app);
    await checkWorkOnIt(app);
    const after = [];
    for (const [text, ref, kind] of PRESSES) {
      const [{ id }] = app.run('items.search', { text });
      const pull = () => app.get(id).observed.pulls.find(({ url }) => url.endsWith(ref));
      expect(offeredActions(pull())).toContain(kind);
      const { planned } = await app.call('github.plan', { id, kind, url: pull().url });
      await app.call('github.perform', { ...planned, reviewers: planned.reviewers && ['kim'] });
      after.push(pullStatus(pull()));
    }
    return after;
  });
  expect(statuses).toEqual(PRESSES.map((press) => press.at(-1)));
});
