import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../scripts/lib/project.js';
import { openTestApp } from '../../support/app.js';
import { commandLine } from '../../support/cli.js';
import { connectAssistant } from '../../support/mcp.js';

async function withRepeats() {
  const app = await openTestApp();
  for (const title of ['Bins', 'Plants', 'Rent'])
    app.run('items.add', {
      kind: 'reminder',
      description: title,
      repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-16' },
    });
  return app;
}

test('the command line skips and ends, and says when another command ended a series', async () => {
  const tend = commandLine((await withRepeats()).home);
  expect(await tend.json('skip', 'rem-1')).toMatchObject({ id: 'REM-1', dueAt: '2027-03-23', repeats: true });
  expect(await tend.json('end', 'REM-1')).toMatchObject({ dueAt: '2027-03-23', repeats: false });
  expect((await tend('skip', 'REM-1')).code).toBe(2);
  expect((await tend('dismiss', 'REM-2')).stdout).toContain('The series has ended');
  expect(await tend.json('edit', 'REM-3', '--due', 'none')).toMatchObject({
    repeats: false,
    notice: 'The series has ended: REM-3 no longer repeats.',
  });
});

test('so does an assistant', async () => {
  const env = { ...process.env, TEND_HOME: (await withRepeats()).home, TEND_NOW: '2027-03-10T15:00:00Z' };
  const args = [join(root, 'scripts', 'tend.cjs')];
  const { use, close } = await connectAssistant({ command: process.execPath, args, env });
  onTestFinished(close);
  expect((await use('skip_reminder', { id: 'REM-1' })).data.reminder.dueAt).toBe('2027-03-23');
  for (const [name, input] of [
    ['end_series', { id: 'REM-1' }],
    ['update_reminder', { id: 'REM-2', status: 'dismissed' }],
    ['update_reminder', { id: 'REM-3', dueAt: null }],
  ])
    expect((await use(name, input)).text).toContain('The series has ended');
});

test('the command line keeps an item’s day and its place in a series, and follows a weekend', async () => {
  const app = await withRepeats();
  const tend = commandLine(app.home);
  await tend('done', 'REM-1');
  expect(await tend.json('edit', 'REM-1', '--due', 'every tue 5pm')).toMatchObject({
    dueAt: '2027-03-23T17:00',
  });
  expect(await tend.json('edit', 'REM-2', '--due', 'half past 4')).toMatchObject({
    dueAt: '2027-03-16T16:30',
  });

  app.setNow('2027-03-05T16:00:00Z');
  await app.call('capture.add', { text: 'fix the gate next week' });
  expect(await tend.json('get', 'TODO-1')).toMatchObject({ due: '2027-03-10' });
});
