import { expect, test } from 'vitest';
import { openSlackApp } from '../../../support/slack-app.js';

const LATER = '2027-03-10T16:00:00Z';

async function blockedReview() {
  const { app, slack } = await openSlackApp();
  const thread = slack.post({ text: 'Please review <https://github.com/acme/api/pull/12>' });
  const { id } = await app.call('capture.add', { text: thread.permalink });
  app.run('items.update', { id, status: '[BLOCKED] Reviewed, awaiting author' });
  async function after(...replies) {
    for (const reply of replies) slack.post({ thread, at: LATER, ...reply });
    await app.call('slack.refresh');
    return app.get(id);
  }
  return { app, after };
}

test('a later reply that it is ready unblocks the review, which quotes it', async () => {
  const { after } = await blockedReview();
  const todo = await after({ text: '<@U0ME> comments addressed &amp; pushed' });
  expect(todo).toMatchObject({ blocked: false, priority: 'P1' });
  expect(todo.notes).toContain('Unblocked by ana in Slack:\n\n> @me comments addressed & pushed');
});

test.each([
  ['a denial', [{ text: 'Not ready yet' }]],
  ['a promise', [{ text: 'will address tomorrow' }]],
  ['a look that was taken', [{ text: 'took another look' }]],
  ['another reviewer’s words', [{ text: 'Needs another look. PTAL', user: 'U0BO' }]],
  ['my own words', [{ text: 'Ready for re-review', user: 'U0ME' }]],
  ['a reply from before the block', [{ text: 'Ready for re-review', at: '2027-03-10T14:00:00Z' }]],
  [
    'a reply that is taken back',
    [{ text: 'Ready again' }, { text: 'wait, not ready yet', at: '2027-03-10T17:00:00Z' }],
  ],
])('%s leaves it blocked', async (_what, replies) => {
  const { after } = await blockedReview();
  expect((await after(...replies)).blocked).toBe(true);
});

test('an undone unblocking is not done again', async () => {
  const { app, after } = await blockedReview();
  await after({ text: 'PTAL' });
  const [entry] = app.run('history.list');
  expect(entry.actor).toBe('slack');
  await app.call('history.undo', { entry: entry.id });
  expect((await after()).blocked).toBe(true);
});
