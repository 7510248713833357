import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';
import { openGitHubApp } from '../../../support/github-app.js';

async function withItems() {
  const app = await openTestApp();
  for (const description of ['One', 'Two']) app.run('items.add', { description });
  app.run('items.add', { kind: 'reminder', description: 'Three', labels: ['Hiring', 'big rocks', '412'] });
  return app;
}

const TODOS = ['TODO-1', 'TODO-2'];
const idsOf = ({ rows }) => rows.map(({ id }) => id);

describe('labels', () => {
  test('go on many items in one step, in the spelling that exists', async () => {
    const { run, call } = await withItems();
    run('labels.add', { ids: TODOS, label: 'hiring' });
    expect(run('labels.list')).toContainEqual({ name: 'Hiring', open: 3 });
    expect(idsOf(run('labels.items', { label: 'Hiring' }))).toEqual([...TODOS, 'REM-1']);
    expect(idsOf(run('todos.list', { label: 'Hiring' }))).toEqual(TODOS);
    await call('history.undo');
    expect(run('todos.list', { label: 'Hiring' }).total).toBe(0);
  });

  test('are renamed in saved filters too', async () => {
    const { run, get } = await withItems();
    const filter = { name: 'Mine', show: 'open', sort: 'due', type: '', label: 'Hiring', text: '' };
    run('settings.update', { savedFilters: [filter] });
    run('labels.rename', { label: 'Hiring', to: 'Big Rocks' });
    expect(get('REM-1').labels).toEqual(['big rocks', '412']);
    expect(run('settings.get').savedFilters).toEqual([{ ...filter, label: 'big rocks' }]);
  });

  test.each([
    ['call Ana #hiring', 'call Ana', ['Hiring']],
    ['#big-rocks draft #HIRING the plan tomorrow', 'draft the plan', ['big rocks', 'Hiring']],
    ['call Ana fri 3pm #hiring', 'call Ana', ['Hiring']],
    ['see #412', 'see #412', []],
    ['learn C# 7', 'learn C# 7', []],
    ['post in #general', 'post in #general', []],
    ['read "the #hiring channel"', 'read "the #hiring channel"', []],
    ['open https://example.com/#hiring', 'open https://example.com/#hiring', []],
    ['#hiring', '#hiring', []],
  ])('quick-add reads “%s”', async (text, title, labels) => {
    const { call, get } = await withItems();
    expect(get((await call('capture.add', { text })).id)).toMatchObject({ title, labels });
  });

  test('a new one needs the user’s yes, and goes on a pasted pull request too', async () => {
    const { app, github } = await openGitHubApp();
    github.pull('acme/api#1', { title: 'Drop it' });
    await app.call('capture.add', { text: 'https://github.com/acme/api/pull/1 #q3', labels: ['q3'] });
    expect(app.get('TODO-1')).toMatchObject({ type: 'PR', title: 'Drop it', labels: ['q3'] });
    await app.call('capture.add', { text: 'https://github.com/acme/api/pull/1 #q4', labels: ['q4'] });
    expect(app.get('TODO-1').labels).toEqual(['q3', 'q4']);
  });
});

describe('a workstream', () => {
  test('is made and filled in one step, and counts its todos and remaining work', async () => {
    const { run, call } = await withItems();
    run('workstreams.group', { ids: TODOS, under: { title: 'Billing' } });
    await call('history.undo');
    expect(run('workstreams.list')).toEqual([]);
    await call('history.redo');
    run('items.update', { id: 'TODO-3', checklist: [{ title: 'Announce' }] });
    run('items.complete', { ids: ['TODO-1'] });
    expect(run('workstreams.list')).toMatchObject([{ title: 'Billing', done: 1, total: 3 }]);
    const { entries, done } = run('workstreams.entries', { id: 'TODO-3' });
    expect([entries, done]).toMatchObject([[{ id: 'TODO-2' }, { id: 'TODO-4' }], [{ id: 'TODO-1' }]]);
    run('items.remove', { ids: ['TODO-2'] });
    expect(run('workstreams.list')).toMatchObject([{ done: 1, total: 2 }]);
  });

  test('refuses what cannot be grouped, and changes nothing', async () => {
    const { run } = await withItems();
    expect(() => run('workstreams.group', { ids: ['TODO-1', 'REM-9'], under: { title: 'New' } })).toThrow(
      'There is no REM-9',
    );
    expect(() => run('workstreams.group', { ids: ['TODO-1'], under: { id: 'TODO-2' } })).toThrow(
      'not a workstream',
    );
    expect(run('workstreams.list')).toEqual([]);
  });

  test('keeps its todos through an import that renumbers them', async () => {
    const { run, call } = await withItems();
    run('workstreams.group', { ids: TODOS, under: { title: 'Billing' } });
    const path = join(scratchFolder(), 'tend.json');
    await call('export.json', { path });
    const other = await openTestApp();
    for (const description of ['A', 'B', 'C']) other.run('items.add', { description });
    await other.call('import.run', { path });
    expect(other.run('workstreams.list')).toMatchObject([{ title: 'Billing', total: 2 }]);
  });
});

test('the command line labels, groups and prints the Logbook', async () => {
  const app = await withItems();
  onTestFinished((await serveApp(app.core)).close);
  const tend = commandLine(app.home);
  await tend('label', 'hiring', 'TODO-1');
  await tend('group', ...TODOS, '--new', 'Billing');
  app.run('items.complete', { ids: ['TODO-1'] });
  expect((await tend('log', '--note', 'slack')).stderr).toContain('Left out, with no area: TODO-1.');
  await tend('edit', 'TODO-1', '--domain', 'work');
  expect(app.get('TODO-1').labels).toEqual(['Hiring']);
  expect(await tend.json('log', '--since', 'yesterday', '--until', '2027-03-10')).toMatchObject([
    { id: 'TODO-1', title: 'One', done: '2027-03-10', workstream: 'Billing' },
  ]);
  expect((await tend('log', '--note', 'slack')).stdout).toContain('*Billing*\n• One');
  expect((await tend('log', '--since', '2027-02-30')).code).toBe(2);
});
