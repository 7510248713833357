import { expect, test } from 'vitest';
import { commandLine } from '../../../support/cli.js';
import { openSlackApp } from '../../../support/slack-app.js';

const PULL = 'https://github.com/acme/api/pull/12';
const ASK = `Hey <@U0ME>, when you have a moment, can you review the retry fix? <${PULL}>`;
const saveMany = (save, count) => Array.from({ length: count }, (_, at) => save(`Renew certificate ${at}`));
const reasons = ({ skipped }) => skipped.map(({ why }) => why);

test('saved messages are proposed by kind, and exist only once approved', async () => {
  const { app, slack, save, scan } = await openSlackApp();
  const review = save(ASK, { due: '2027-03-12T02:30:00Z' });
  save('Uploads crash: <https://github.com/acme/api/issues/7>');
  save('Send <@U0BO> the Q&amp;A notes');
  slack.save(slack.post({ text: 'Old news' }), { status: 'completed' });
  const { proposals, method } = await scan();
  expect(method).toContain('todos.list');
  expect(proposals.map(({ todo }) => [todo.type, todo.priority])).toEqual([
    ['Review', 'P1'],
    ['Issue', 'P2'],
    ['General', 'P3'],
  ]);
  expect(proposals[2].title).toBe('Send @bo the Q&A notes');
  expect(app.run('todos.list').total).toBe(0);

  const [{ item }] = app.run('proposals.approve', { ids: [proposals[0].id] });
  expect(item).toMatchObject({ due: '2027-03-11T21:30', links: [PULL, review.permalink], ref: 'api#12' });
  expect(item.notes).toContain('Source: Slack saved');
  expect(new Set(slack.calls.map(({ method }) => method))).toEqual(
    new Set(['auth.test', 'todos.list', 'search.messages', 'conversations.history', 'users.info']),
  );
});

test('what is tracked, waiting or refused is skipped, with the reason', async () => {
  const { app, save, scan } = await openSlackApp();
  app.run('items.add', { description: 'acme/api#12 Retry', type: 'Review' });
  app.run('items.add', { description: 'Renew the staging certificate' });
  app.run('items.add', { description: 'Answer this', links: [save('Lunch on Friday?').permalink] });
  for (const text of [ASK, 'Please renew the staging certificate', 'Book the offsite', 'Order monitors'])
    save(text);
  const first = await scan();
  expect(reasons(first)).toEqual(
    ['Tracked by TODO-3', 'Tracked by TODO-1', 'The same topic as TODO-2'].map((why) =>
      expect.stringContaining(`${why} “`),
    ),
  );
  app.run('proposals.reject', { ids: [first.proposals[0].id] });
  const second = await scan();
  expect(second.proposals).toEqual([]);
  expect(reasons(second)).toEqual(
    expect.arrayContaining(['You refused it before', 'Already waiting in Approvals']),
  );
});

test('two messages about one pull request make one proposal with both links', async () => {
  const { app, save, scan } = await openSlackApp();
  const links = [save(ASK), save(`PTAL <${PULL}>`)].map(({ permalink }) => permalink);
  const { proposals } = await scan();
  const approved = app.run('proposals.approve', { ids: proposals.map(({ id }) => id) });
  expect(approved.map(({ item }) => item.links)).toEqual([[PULL, ...links]]);
});

test.each([
  [null, /^Read from/],
  ['unknown_method', /is:saved.*cannot know reminder times/],
])('every page is read when todos.list fails with %s', async (error, method) => {
  const { slack, save, scan } = await openSlackApp();
  saveMany(save, 105);
  if (error) slack.fail('todos.list', { error });
  const result = await scan();
  expect(result.proposals).toHaveLength(105);
  expect(result.method).toMatch(method);
});

test('missing scopes are named', async () => {
  const { slack, scan } = await openSlackApp();
  slack.scopes.splice(0);
  await expect(scan()).rejects.toThrow(/todos:read.*search:read/);
});

test('a deleted message and an unreadable channel keep the rest going', async () => {
  const { slack, save, scan } = await openSlackApp();
  slack.remove(save('Gone by now'));
  save('Rotate the keys', { channel: 'C0SECRET' });
  slack.hide('C0SECRET');
  save('Book the offsite');
  const result = await scan();
  expect(result.proposals.map(({ title }) => title)).toEqual(['Rotate the keys…', 'Book the offsite']);
  expect(reasons(result)).toEqual(['The message has been deleted.']);
  expect(result.warnings).toEqual([expect.stringContaining('channel cannot be read')]);
});

test('a short rate limit is waited out', async () => {
  const { slack, save, scan } = await openSlackApp();
  save('Book the offsite');
  slack.fail('todos.list', { retryAfter: 0, times: 2 });
  expect(await scan()).toMatchObject({ proposals: [{ title: 'Book the offsite' }], warnings: [] });
});

test.each([
  [{ retryAfter: 900 }, /limiting requests/],
  [{ error: 'token_revoked' }, /rejected the token/],
])('after %j what was read is kept, and the next import takes the rest', async (fault, problem) => {
  const { app, slack, save, scan } = await openSlackApp();
  saveMany(save, 5);
  slack.fail('conversations.history', { ...fault, after: 2, times: 1 });
  expect((await scan()).proposals).toHaveLength(2);
  expect(app.run('slack.status').problem).toMatch(problem);
  expect((await scan()).proposals).toHaveLength(3);
  expect(app.run('slack.status').problem).toBeNull();
});

test('an import can be cancelled while Slack is silent', async () => {
  const { app, slack, save, scan } = await openSlackApp();
  saveMany(save, 2);
  const { reached, release } = slack.hold('conversations.history');
  const running = scan();
  await reached;
  await app.call('slack.cancel');
  expect((await running).warnings).toEqual([expect.stringMatching(/cancelled. 2 messages/)]);
  release();
});

test('a pasted link becomes the todo that its message asks for, once', async () => {
  const { app, slack } = await openSlackApp();
  const { permalink } = slack.post({ text: ASK, thread: slack.post({ text: 'Release thread' }) });
  const { id } = await app.call('capture.add', { text: `${permalink} fri` });
  expect(app.get(id)).toMatchObject({
    type: 'Review',
    priority: 'P1',
    due: '2027-03-12',
    links: [PULL, permalink],
  });
  expect(await app.call('capture.add', { text: permalink })).toMatchObject({ id, existing: true });
});

test('nothing is read before consent, which an assistant cannot give', async () => {
  const { app, slack, save } = await openSlackApp({ consent: false });
  await app.call('capture.add', { text: slack.post({ text: 'Order monitors' }).permalink });
  await expect(app.call('sources.consent', { source: 'slack' }, 'agent')).rejects.toThrow(/may not/);
  save('Book the offsite');
  const tend = commandLine(app.home, { env: { TEND_SLACK_API: slack.api, TEND_SLACK_TOKEN: slack.token } });
  expect((await tend('scan', 'slack')).code).toBe(3);
  expect(slack.calls).toEqual([]);
  expect(await tend.json('scan', 'slack', '--yes')).toMatchObject([
    { source: 'slack', title: 'Book the offsite' },
  ]);
  await tend.json('refresh');
  expect(app.get('TODO-1').title).toBe('Order monitors');
});

test('a skipped message is named by its short title', async () => {
  const { save, scan } = await openSlackApp();
  save('<@U0ME> :wave: <http://a.b|Vote>');
  save('<@U0ME> :wave: please read <https://docs.test/plan|the plan>');
  await scan();
  expect((await scan()).skipped.map(({ title }) => title)).toEqual(['Vote', 'Read…']);
});

test.each([
  ['Can you update the runbook? It lacks the failover.', 'Can you update the runbook? The contacts are old.'],
  ['Please run this migration ```add_users```', 'Please run this migration ```drop_orders```'],
  ['Please update the runbook', 'Please update the runbook. Then book the drill.'],
  ['Please update the runbook. Then book the drill.', 'Please update the runbook'],
  ['Staging\n• renew the cert', 'Production\n• renew the cert'],
  ['Monday', 'Friday'].map((day) => `Please send ${'the very long report and '.repeat(4)}the rest on ${day}`),
])('“%s” and “%s” are two tasks, also once the first is a todo', async (first, second) => {
  for (const approve of [false, true]) {
    const { app, save, scan } = await openSlackApp();
    save(first);
    const [{ id }] = (await scan()).proposals;
    if (approve) app.run('proposals.approve', { ids: [id] });
    for (const text of [second, first]) save(text);
    const { proposals, skipped } = await scan();
    expect([proposals.length, skipped.filter(({ why }) => why.includes('same topic')).length]).toEqual([
      1, 1,
    ]);
  }
});

test.each([
  ['Can you write the postmortem for ISSUE?', 'Write the postmortem for api#7'],
  ['ISSUE is fixed now. Please tell the customer.', 'Tell the customer'],
  ['Summarise ISSUE for the board meeting', 'Summarise api#7 for the board meeting'],
  ['We need a status page entry about ISSUE', 'We need a status page entry about api#7'],
  ['Please look into ISSUE and email Acme the cause', 'Look into api#7 and email Acme the cause'],
  ['Can you fix the README typo? Similar to ISSUE', 'Fix the README typo'],
  ['Document the workaround that is in ISSUE', 'Document the workaround that is in api#7'],
  ['ISSUE needs a fix', undefined],
  ['ISSUE', undefined],
  ['Uploads crash: ISSUE', undefined],
  ['Hey, can you take a look at ISSUE? Customers are hitting it. Thanks!', undefined],
  ['Could you pick this up? ISSUE', undefined],
])('with its issue tracked, “%s” proposes %s', async (text, title) => {
  const { app, save, scan } = await openSlackApp();
  app.run('items.add', { description: 'acme/api#7 Uploads crash', type: 'Issue' });
  save(text.replace('ISSUE', '<https://github.com/acme/api/issues/7>'));
  const { proposals } = await scan();
  expect(proposals.map(({ todo }) => [todo.type, todo.description])).toEqual(
    title ? [['General', title]] : [],
  );
});

test('whatever is skipped can be added anyway, and undone', async () => {
  const { app, slack, save, scan } = await openSlackApp();
  app.run('items.add', { description: 'acme/api#12 Retry', type: 'Review' });
  app.run('items.add', { description: 'Renew the certificate' });
  slack.remove(save('Gone by now'));
  save(`Please review <${PULL}> and <https://github.com/acme/api/pull/13>`);
  save('Please renew the certificate');
  const added = [];
  for (const { id } of (await scan()).skipped)
    added.push(...(await app.call('sources.addSkipped', { source: 'slack', id })));
  expect(added.map(({ type, description }) => [type, description])).toEqual([
    ['General', 'Gone by now'],
    ['General', expect.stringContaining('api#12')],
    ['General', 'Renew the certificate'],
  ]);
  await app.call('history.undo');
  expect(app.run('todos.list').total).toBe(4);
});

test('the command line adds a skipped message by the id that it printed', async () => {
  const { app, slack, save } = await openSlackApp();
  save('Book the offsite');
  const tend = commandLine(app.home, { env: { TEND_SLACK_API: slack.api, TEND_SLACK_TOKEN: slack.token } });
  await tend('reject', (await tend.json('scan', 'slack'))[0].id);
  const [, id] = /(\w+) {2}Book the offsite · You refused/.exec((await tend('scan', 'slack')).stdout);
  expect(await tend.json('scan', 'slack', '--add', id)).toMatchObject([{ description: 'Book the offsite' }]);
  expect((await tend('scan', 'slack', '--add', 'nonsense')).code).toBe(2);
});
