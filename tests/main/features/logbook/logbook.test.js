import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { migrate } from '../../../../src-main/kernel/store/open';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';

const linesOf = (app, query) =>
  app.run('logbook.list', query).rows.map(({ day, title }) => `${day} ${title}`);

async function withDone() {
  const app = await openTestApp();
  app.run('items.add', { description: 'Ship it' });
  app.run('items.add', { kind: 'reminder', description: 'Call Zoë' });
  app.run('items.complete', { ids: ['TODO-1', 'REM-1'] });
  return app;
}

const IDS = { ids: ['TODO-1', 'REM-1'] };
const BOTH = ['2027-03-10 Call Zoë', '2027-03-10 Ship it'];

describe('a line', () => {
  test('comes with a completion, and goes on reopening or Undo', async () => {
    const app = await withDone();
    expect(linesOf(app)).toEqual(BOTH);
    await app.call('history.undo');
    expect(linesOf(app)).toEqual([]);
    await app.call('history.redo');
    expect(linesOf(app)).toEqual(BOTH);
    app.run('items.reopen', IDS);
    expect(linesOf(app)).toEqual([]);
    await app.call('history.undo');
    expect(linesOf(app)).toEqual(BOTH);
  });

  test('follows edits, which do not stand in the way of undoing the completion', async () => {
    const app = await withDone();
    const entry = app.run('history.next');
    app.run('items.update', { id: 'TODO-1', description: 'Shipped' });
    expect(linesOf(app)).toContain('2027-03-10 Shipped');
    await app.call('history.undo', { entry });
    expect(linesOf(app)).toEqual([]);
  });

  test('outlives the clean-up and the purge, and leaves nothing to undo', async () => {
    const app = await withDone();
    app.advance({ days: 31 });
    expect(app.run('trash.collect', {}, 'system')).toBe(1);
    await app.call('trash.empty');
    expect([app.store.count('items'), app.store.count('changes')]).toEqual([0, 0]);
    expect(linesOf(app)).toEqual(BOTH);
  });

  test.each([0, 45])('is not kept for what the user removed after %i days', async (days) => {
    const app = await withDone();
    app.advance({ days });
    app.run('items.remove', IDS);
    expect(linesOf(app)).toEqual([]);
    await app.call('history.undo');
    expect(linesOf(app)).toEqual(BOTH);
    app.run('items.remove', IDS);
    await app.call('trash.empty');
    expect([app.store.count('logbook'), app.store.count('changes')]).toEqual([0, 0]);
  });

  test('is written when GitHub finishes a todo', async () => {
    const { app, github, paste } = await openGitHubApp();
    github.pull('acme/api#1', { title: 'Drop it' });
    await paste('acme/api#1');
    github.pull('acme/api#1', { title: 'Drop it', state: 'merged' });
    await app.call('github.refresh');
    expect(app.run('logbook.list').rows).toMatchObject([
      { title: 'Drop it', ref: 'api#1', merged: true, link: 'https://github.com/acme/api/pull/1' },
    ]);
  });

  test('is written when the sweep closes a reminder, but not for a dismissal', async () => {
    const app = await openTestApp();
    app.run('items.add', {
      kind: 'reminder',
      description: 'Pack',
      checklist: [{ title: 'Socks', done: true }],
    });
    app.run('items.dismiss', {
      ids: [app.run('items.add', { kind: 'reminder', description: 'Never mind' }).id],
    });
    await app.call('sweep.run');
    expect(linesOf(app)).toEqual(['2027-03-10 Pack']);
  });

  test('stands for exactly the completed items, after any steps', async () => {
    const app = await withDone();
    const commands = [
      'items.complete',
      'items.reopen',
      'items.remove',
      'items.restore',
      'history.undo',
      'history.redo',
    ];
    const step = fc.tuple(fc.constantFrom(...commands), fc.constantFrom(...IDS.ids));
    const holdsAfter = async ([command, id]) => {
      // Some steps are refused, such as completing what is in Trash.
      await app
        .call(command, command.startsWith('items') ? { ids: [id] } : {})
        .catch((error) => expect(error.code).toMatch(/conflict|failed/));
      const completed = IDS.ids
        .map(app.get)
        .filter((item) => !item.trashedAt && item.done && !item.dismissed);
      expect(
        app
          .run('logbook.list')
          .rows.map(({ itemId }) => itemId)
          .sort(),
      ).toEqual(completed.map((item) => item.id).sort());
    };
    await fc.assert(fc.asyncProperty(step, holdsAfter), { seed: 16, numRuns: 200, endOnFailure: true });
  });
});

test('it is searched by words and by days', async () => {
  const app = await withDone();
  app.run('items.add', { description: '100% of it', done: '2027-03-01' });
  expect(linesOf(app, { text: 'ZOE' })).toEqual([BOTH[0]]);
  expect(linesOf(app, { text: '%' })).toEqual(['2027-03-01 100% of it']);
  expect(linesOf(app, { since: '2027-03-01', until: '2027-03-01' })).toHaveLength(1);
  expect(() => linesOf(app, { since: '2027-03-02', until: '2027-03-01' })).toThrow('before it starts');
});

test('clearing lasts through an edit, and turning it off keeps nothing until that is undone', async () => {
  const app = await withDone();
  app.run('settings.update', { logbook: false });
  app.run('items.add', { description: 'Unlogged', done: '2027-03-10' }, 'agent');
  expect(linesOf(app)).toEqual([]);
  await app.call('history.undo');
  expect(linesOf(app)).toEqual(BOTH);
  expect(() => app.run('logbook.clear', {}, 'agent')).toThrow('Only the user');
  expect(app.run('logbook.clear')).toBe(2);
  app.run('items.update', { id: 'TODO-1', notes: 'Later' });
  expect(linesOf(app)).toEqual([]);
});

test.each(['with', 'without'])('an export %s the Logbook gives each line once', async (kept) => {
  const path = join(scratchFolder(), 'tend.json');
  await (await withDone()).call('export.json', { path });
  if (kept === 'without')
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), logbook: undefined }));
  const other = await openTestApp();
  other.run('items.add', { description: 'Takes the first id' });
  for (let times = 0; times < 2; times++) await other.call('import.run', { path });
  expect(linesOf(other).sort()).toEqual(BOTH);
  other.run('items.reopen', { ids: ['TODO-2'] });
  expect(linesOf(other)).toEqual([BOTH[0]]);
});

test('an older store starts with what it still holds', async () => {
  const home = scratchFolder();
  const db = new Database(join(home, 'tend.db'));
  migrate(db, 7);
  const insert =
    db.prepare(`INSERT INTO todos (description, done, trashed_at, type, status, own_priority, notes,
    starred, links, checklist, labels, created_at, updated_at)
    VALUES (?, ?, ?, 'General', '', 'P3', '', 0, '[]', '[]', '[]', '2027-01-01T00:00:00.000Z', '2027-01-01T00:00:00.000Z')`);
  insert.run('Done', '2027-03-01', null);
  insert.run('Cleaned up', '2027-01-20', '2027-02-20T09:00:00.000Z');
  insert.run('Removed', '2027-03-01', '2027-03-02T09:00:00.000Z');
  insert.run('Open', null, null);
  db.close();
  const app = await openTestApp({ home });
  expect(linesOf(app)).toEqual(['2027-03-01 Done', '2027-01-20 Cleaned up']);
  app.run('items.reopen', { ids: ['TODO-1'] });
  expect(linesOf(app)).toEqual(['2027-01-20 Cleaned up']);
});

describe('the note', () => {
  const DAY = { since: '2027-03-01', until: '2027-03-01' };
  const addDone = (app, description, fields) =>
    app.run('items.add', { description, done: DAY.since, domain: 'work', ...fields }).id;

  test('groups by workstream, lists reviews given and leaves out life', async () => {
    const app = await openTestApp();
    const ids = [
      addDone(app, 'acme/api#1 Split invoices', {
        type: 'PR',
        status: 'Merged',
        links: ['https://github.com/acme/api/pull/1'],
      }),
    ];
    app.run('workstreams.group', { ids, under: { title: 'Bills' } });
    addDone(app, 'https://github.com/acme/web/pull/2 New router', { type: 'Review' });
    addDone(app, 'Plan the offsite');
    addDone(app, 'Dentist', { domain: 'life' });
    app.run('items.update', { id: 'TODO-2', description: 'Billing' });
    const { sections, markdown, slack } = app.run('logbook.note', DAY);
    expect(sections.map(({ title, lines }) => [title, ...lines.map(({ text }) => text)])).toEqual([
      ['Billing', 'Merged Split invoices'],
      ['Also done', 'Plan the offsite'],
      ['Reviews given', 'New router'],
    ]);
    expect(markdown).toContain('- New router ([web\\#2](<https://github.com/acme/web/pull/2>))');
    expect(slack).toContain('*Reviews given*\n• New router https://github.com/acme/web/pull/2');
    app.run('items.setArea', { ids: ['TODO-2'], domain: 'work' });
    app.run('items.add', { description: 'Cut over', workstream: 'TODO-2' });
    expect(app.run('logbook.note').sections).toMatchObject([
      { title: 'Next', lines: [{ text: 'Cut over' }] },
    ]);
  });

  test('keeps a title as text, and its address whole', async () => {
    const app = await openTestApp();
    const title = '1. *Fix* <!channel> @here `a_b` https://example.com/a_b_c';
    addDone(app, title);
    const { markdown, slack } = app.run('logbook.note', DAY);
    expect(markdown).toBe(
      '### Done\n\n- 1\\. \\*Fix\\* \\<!channel\\> @here \\`a\\_b\\` <https://example.com/a_b_c>',
    );
    expect(slack).not.toMatch(/\*Fix|<!|@here|`a/);
    expect(slack).toContain(' https://example.com/a_b_c');
    expect(slack.replaceAll('\u200B', '')).toBe(`*Done*\n• ${title}`);
  });
});

test('a repeating todo has a line for each occurrence, the last included', async () => {
  const app = await openTestApp();
  const { id } = await app.call('capture.add', { text: 'Rotate keys every day', kind: 'todo' });
  app.run('items.complete', { ids: [id] });
  app.run('items.endSeries', { ids: [id] });
  app.run('items.complete', { ids: [id] });
  expect(linesOf(app)).toHaveLength(2);
});

test('while it is off, a repeating todo keeps only its latest occurrence, unseen and until the purge', async () => {
  const app = await openTestApp();
  app.run('settings.update', { logbook: false });
  const { id } = await app.call('capture.add', { text: 'Rotate keys every day', kind: 'todo' });
  for (const command of ['complete', 'complete', 'endSeries', 'complete'])
    app.run(`items.${command}`, { ids: [id] });
  expect([linesOf(app), app.store.count('logbook')]).toEqual([[], 1]);
  app.advance({ days: 31 });
  app.run('trash.collect', {}, 'system');
  await app.call('trash.empty');
  expect(app.store.count('logbook')).toBe(0);
});
