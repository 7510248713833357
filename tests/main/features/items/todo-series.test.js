import { describe, expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';
import { openWithFolder } from '../../../support/folder';

const id = 'TODO-1';
const ids = [id];
const weekly = { rule: 'FREQ=WEEKLY', start: '2027-03-10' };
const completions = (app) => app.run('items.completions', { id, limit: 9 }).map(({ day }) => day);

test('a repeating todo is completed, skipped, moved and ended, and each is undone', async () => {
  const app = await openTestApp();
  const checklist = [{ title: 'Export', done: true }];
  app.run('items.add', { description: 'Send the report', repeat: weekly, checklist, priority: 'P1' });
  app.run('items.complete', { ids });
  expect(app.get(id)).toMatchObject({ done: null, due: '2027-03-17', checklist: [{ done: false }] });
  expect(app.run('today.list').total).toBe(0);
  app.run('items.reschedule', { ids, due: '2027-03-15' });
  app.run('items.skip', { ids });
  expect(app.get(id).due).toBe('2027-03-24');
  expect(completions(app)).toEqual(['2027-03-10']);
  app.run('items.endSeries', { ids });
  expect(app.get(id)).toMatchObject({ repeat: null, due: '2027-03-24', done: null });
  for (let step = 0; step < 4; step++) await app.call('history.undo');
  expect(app.get(id).due).toBe('2027-03-10');
  expect(completions(app)).toEqual([]);
});

describe.each(['todo', 'reminder'])('the last occurrence of a %s', (kind) => {
  test.each([
    ['items.complete', false],
    ['items.skip', true],
  ])('is closed by %s', async (command, dismissed) => {
    const { run } = await openTestApp();
    const repeat = { ...weekly, rule: 'FREQ=WEEKLY;COUNT=1' };
    const item = run('items.add', { kind, description: 'Report', repeat });
    expect(run(command, { ids: [item.id] })).toMatchObject([{ done: '2027-03-10', dismissed }]);
  });
});

test('a todo that follows GitHub cannot repeat', async () => {
  const app = await openTestApp();
  expect(() => app.run('items.add', { description: 'acme/api#9', type: 'PR', repeat: weekly })).toThrow(
    'cannot repeat',
  );
});

test('a Done date in TODO.md completes one occurrence, even when a stale editor saves it again', async () => {
  const app = await openWithFolder();
  app.add('Send the report', { repeat: weekly });
  app.add('File it', { wait: { event: 'merged', on: 'acme/sdk#55' } });
  await app.follow();
  const buffer = app
    .read()
    .replace(/(2027-03-10 *\|) *\|/, '$1 2027-03-10 |')
    .replace('File it', 'File that');
  for (const text of [buffer, `${buffer}\n`]) {
    app.write('TODO.md', text);
    await app.sync();
    expect(app.get(id)).toMatchObject({ done: null, due: '2027-03-17', repeat: weekly });
    expect(app.read()).toMatch(/2027-03-17 *\| *\|/);
  }
  expect(completions(app)).toEqual(['2027-03-10']);
  expect(app.get('TODO-2')).toMatchObject({ description: 'File that', wait: { event: 'merged' } });
  expect(app.pending()).toEqual([]);
});
