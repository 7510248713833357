import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';
import { openWithFolder } from '../../../support/folder.js';

const TICKED = [{ title: 'Sign', done: true }];

async function withConvertedTodo(fields) {
  const app = await openTestApp();
  app.run('items.add', { description: 'Insurance paperwork', ...fields });
  app.run('items.changeKind', { ids: ['TODO-1'], kind: 'reminder' });
  return app;
}

test.each([
  [{}, true],
  [{ status: '[BLOCKED] the insurer has not countersigned' }, false],
  [{ status: 'still need the photos' }, false],
  [{ leftOff: 'still need the photos' }, false],
  [{ type: 'Workstream' }, false],
])('the sweep reads what a todo brought with it: %j', async (fields, closes) => {
  const app = await withConvertedTodo({ checklist: TICKED, ...fields });
  app.advance({ days: 2 });
  await app.call('sweep.run');
  expect(app.get('REM-1').done !== null).toBe(closes);
});

test('a converted todo can be linked to, and is kept while the link is open', async () => {
  const app = await withConvertedTodo();
  app.run('items.add', { kind: 'reminder', description: 'Ask about the claim', todoId: 'TODO-1' });
  app.run('items.complete', { ids: ['REM-1'] });
  app.advance({ days: 40 });
  await app.call('trash.empty', { expiredOnly: true });
  expect(app.get('REM-2').todoId).toBe('REM-1');
});

test('a line can wait for a reminder', async () => {
  const app = await withConvertedTodo();
  const { id } = await app.call('capture.add', { text: 'celebrate after REM-1' });
  expect(app.get(id)).toMatchObject({ description: 'celebrate', wait: { event: 'done', on: 'REM-1' } });
});

test('the board finds a reminder by the id that it had as a todo', async () => {
  const app = await withConvertedTodo();
  expect((await app.call('board.reminder', { id: 'TODO-1' })).reminder.id).toBe('REM-1');
});

test('correcting the date of a dismissed todo in TODO.md leaves it dismissed', async () => {
  const app = await openWithFolder();
  app.add('Old idea');
  app.run('items.dismiss', { ids: ['TODO-1'] });
  await app.follow();
  app.edit('TODO.md', '2027-03-10', '2027-03-09');
  await app.sync();
  expect(app.get('TODO-1')).toMatchObject({ done: '2027-03-09', dismissed: true });
});
