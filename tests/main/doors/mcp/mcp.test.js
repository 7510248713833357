import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { serveSocket } from '../../../../src-main/doors/socket/server';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { connectAssistant } from '../../../support/mcp.js';

async function assistantOn(home) {
  const env = { ...process.env, TEND_HOME: home, TEND_NOW: '2027-03-10T15:00:00Z', TZ: 'America/New_York' };
  const assistant = await connectAssistant({
    command: process.execPath,
    args: [join(root, 'scripts', 'tend.cjs')],
    env,
  });
  onTestFinished(assistant.close);
  return assistant;
}

async function start(running) {
  const app = await openTestApp();
  const events = [];
  app.core.onEvent((event) => events.push(event));
  if (running) onTestFinished((await serveSocket(app.core, { home: app.home, show() {} })).close);
  return { ...app, events, ...(await assistantOn(app.home)) };
}

test('the prompts bring the user’s records as quotations, and lead to proposals', async () => {
  const { run, get, client, use } = await start(false);
  const theirs = 'THEIRS\r## THEIRS\u2028THEIRS\n\n```\nTHEIRS';
  run('items.add', { kind: 'reminder', description: 'Call THEIRS', notes: theirs });
  run('items.add', { description: 'Ship THEIRS', priority: 'P1', domain: 'work', planned: '2027-03-10' });
  const { prompts } = await client.listPrompts();
  expect(prompts.map(({ name }) => name)).toEqual(['review_reminders', 'plan_day', 'standup']);
  const before = run('history.next');
  for (const { name } of prompts) {
    const [{ content }] = (await client.getPrompt({ name })).messages;
    const lines = content.text.split(/[\n\r\u2028]/);
    expect(content.text).toContain(name === 'review_reminders' ? 'Call THEIRS' : 'Ship THEIRS');
    expect(lines.filter((line) => line.includes('THEIRS') && !line.startsWith('> '))).toEqual([]);
  }
  expect(run('history.next')).toBe(before);
  await expect(client.getPrompt({ name: 'constructor' })).rejects.toThrow('There is no prompt');

  const { data } = await use('propose', {
    changes: [
      { verb: 'dismiss_reminder', target: 'REM-1', reason: 'Stale' },
      { verb: 'update_todo', target: 'TODO-1', payload: { planned: '2027-03-11' }, reason: 'No room' },
    ],
  });
  expect([get('REM-1').done, get('TODO-1').planned]).toEqual([null, '2027-03-10']);
  run('proposals.approve', { ids: data.proposals.map(({ id }) => id) });
  expect([get('REM-1').dismissed, get('TODO-1').planned]).toEqual([true, '2027-03-11']);
});

describe.each([
  ['running', true],
  ['not running', false],
])('with the app %s', (_name, running) => {
  test('an assistant walks the review’s steps 1 to 5', async () => {
    const { run, call, get, use, events } = await start(running);
    run('priorities.save', { text: 'Heating before the guests arrive' });
    run('items.add', { description: 'Get the bike plate', done: '2027-03-09' });
    run('items.add', { description: 'Repair the boiler', starred: true });
    run('items.add', { kind: 'reminder', description: 'Collect the plate', todoId: 'TODO-1' });
    run('items.add', {
      kind: 'reminder',
      description: 'Job alert: decide whether to apply',
      notes: 'Seen online',
      labels: ['jobs'],
    });
    run('items.add', {
      kind: 'reminder',
      description: 'Pack',
      checklist: [{ title: 'Passport', done: true }],
    });
    run('items.add', { kind: 'reminder', description: 'Parcel delivered', done: '2027-03-10' });
    run('messages.link', { id: 'REM-1', subject: 'Your plate is ready', body: 'At the counter' });
    events.length = 0;

    expect((await use('get_priorities')).text).toMatch(/PRI-1 Heating[^]*Starred: 1\nTODO-2/);
    const open = await use('list_reminders', { status: 'open', verbose: true });
    for (const part of [
      'caseId TODO-1',
      'Seen online',
      'Labels: jobs',
      '[x] REM-3-T1 Passport',
      'Created: 2027-03-10',
    ])
      expect(open.text).toContain(part);
    expect((await use('list_reminders', { status: 'done' })).data.reminders).toMatchObject([{ id: 'REM-4' }]);
    expect((await use('get_case', { id: 'TODO-1' })).data.case.status).toBe('done');
    expect((await use('get_reminder', { id: 'REM-1' })).text).toContain('At the counter');
    const found = await use('search', { q: 'plate waiting somewhere', types: ['reminder', 'message'] });
    expect(found.data.results[0].hits.map(({ type }) => type).sort()).toEqual(['message', 'reminder']);

    const done = await use('complete_reminder', { id: 'REM-1' });
    expect(done.data.reminder).toMatchObject({ status: 'done', completedAt: '2027-03-10T15:00:00.000Z' });
    expect((await use('get_case', { id: 'TODO-1' })).text).toContain('reminder_completed');
    const dismissed = await use('update_reminder', { id: 'REM-2', status: 'dismissed' });
    expect(dismissed.data.reminder).not.toHaveProperty('completedAt');
    expect(events.length > 0).toBe(running);

    for (const id of ['REM-1', 'REM-2']) {
      const stale = { isError: true, text: 'Not found.' };
      expect(await use('complete_reminder', { id })).toMatchObject(stale);
      expect(await use('update_reminder', { id, status: 'dismissed' })).toMatchObject(stale);
    }
    const resent = await use('update_reminder', {
      id: 'REM-1',
      status: 'done',
      title: done.data.reminder.title,
    });
    expect(resent.data.version).toBe(dismissed.data.version);
    expect((await use('list_reminders', { status: 'open' })).data.reminders).toMatchObject([{ id: 'REM-3' }]);

    const [latest] = run('history.activity', { actor: 'agent' }).rows;
    expect(latest).toMatchObject({
      action: 'Dismissed',
      subjects: [{ edits: ['Status: open → dismissed'] }],
    });
    await call('history.undo', { entry: latest.id });
    expect(get('REM-2')).toMatchObject({ done: null, dismissed: false });
  });

  test('failures take the board’s forms, and change nothing', async () => {
    const { run, use, store } = await start(running);
    run('items.add', { kind: 'reminder', description: 'Pay' });
    const bad = [
      { status: 'closed' },
      { dueAt: 'soon' },
      { dueAt: '2027-02-30' },
      { labels: ['nope'] },
      { caseId: 'CASE-9' },
      { title: ' ' },
      { id: undefined },
    ];
    for (const fields of bad) {
      expect(await use('update_reminder', { id: 'REM-1', detail: 'x', ...fields })).toMatchObject({
        isError: true,
        text: expect.stringMatching(/^Board returned 400: /),
      });
    }
    for (const name of ['get_reminder', 'complete_reminder', 'get_case'])
      expect(await use(name, { id: 'REM-9' })).toMatchObject({ isError: true, text: 'Not found.' });
    expect((await use('approve', { pendingId: 'PROP-1' })).isError).toBe(true);
    expect(store.count('journal')).toBe(1);
  });
});

test('a store that cannot be opened is a board that cannot be reached', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'tend.db'), 'not a database '.repeat(100));
  const { use } = await assistantOn(home);
  expect(await use('list_reminders')).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^Could not reach the board/),
  });
});

test('every tool is described, and one that says it only reads writes nothing', async () => {
  const { client, use, store } = await start(false);
  const { tools } = await client.listTools();
  expect(tools.filter(({ description }) => description.length < 30)).toEqual([]);
  for (const { name } of tools.filter(({ annotations }) => annotations.readOnlyHint)) await use(name, {});
  expect(store.count('journal')).toBe(0);
});

test('todos, lists, the sweep and paging', async () => {
  const { run, use } = await start(true);
  run('lists.create', { name: 'books' });
  for (const description of ['One', 'Two', 'Three']) await use('add_todo', { description, priority: 'P1' });
  const page = await use('get_today', { limit: 2 });
  expect([page.text.split('\n')[0], page.data.nextOffset]).toEqual([
    'Items: 3, showing 1 to 2. For more, call again with offset 2.',
    2,
  ]);
  await use('update_todo', { id: 'TODO-1', checklist: [{ title: 'Outline' }] });
  expect((await use('next_step', { id: 'TODO-1' })).text).toContain('Next: Outline');
  await use('add_note', { id: 'TODO-1', body: 'Asked for figures' });
  expect((await use('get_case', { id: 'TODO-1' })).data.case.summary).toBe(
    '**2027-03-10** Asked for figures',
  );
  await use('complete_todo', { id: 'TODO-2' });
  expect((await use('list_todos', { show: 'done' })).data.todos).toMatchObject([
    { id: 'TODO-2', done: '2027-03-10' },
  ]);

  await use('add_list_items', { list: 'books', texts: ['Emma', 'Beloved'] });
  await use('check_list_item', { text: 'emma' });
  expect((await use('show_list', { list: 'books' })).data.items).toMatchObject([{ text: 'Beloved' }]);
  expect((await use('add_list_items', { list: 'films', texts: ['Up'] })).isError).toBe(true);

  const made = await use('create_reminder', { title: 'Send it', dueAt: '2027-03-12T14:30:00.000Z' });
  expect(made.data.reminder.dueAt).toBe('2027-03-12T09:30');
  await use('link_reminder', { id: 'REM-1', caseId: 'TODO-2' });
  await use('link_reminder_message', { id: 'REM-1', source: 'gmail', from: 'shop', preview: 'Sent' });
  const single = await use('propose', { verb: 'complete_todo', target: 'TODO-3', summary: 'Merged' });
  expect(single.data.proposals).toMatchObject([{ target: 'TODO-3', verb: 'complete' }]);
  expect((await use('update_todo', { id: 'TODO-3', status: 'done' })).text).toContain('complete_todo');
  await use('run_sweep');
  expect((await use('get_sweep_report')).data.items).toMatchObject([
    { id: 'REM-1', outcome: 'keep', why: 'Due on Friday 12 March' },
  ]);
  expect((await use('scan', { service: 'github' })).text).toMatch(/^Board returned 400: .*GitHub/);
});
