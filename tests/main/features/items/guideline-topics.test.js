import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';

async function start() {
  const app = await openTestApp();
  const priorityOf = async (text) => app.get((await app.call('capture.add', { text })).id).priority;
  return { app, priorityOf };
}

test.each([
  ['Incident: checkout is down', 'P0'],
  ['explore Bun', 'P4'],
  ['clean up the old branches', 'P4'],
  ['clean up the old branches p1', 'P1'],
  ['Incident report for the board', 'P3'],
  ['ask Ana to clean up the branches', 'P3'],
])('“%s” is %s by the default guidelines', async (text, priority) => {
  expect(await (await start()).priorityOf(text)).toBe(priority);
});

test('a topic follows the user’s guidelines, and is a follow-up where they do not name it', async () => {
  const { app, priorityOf } = await start();
  app.run('settings.update', { guidelines: '- P1: cleanup\n- P2: follow-ups' });
  expect([await priorityOf('clean up the logs'), await priorityOf('explore Bun')]).toEqual(['P1', 'P2']);
});
