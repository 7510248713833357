import { expect, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';

const e2e = (conclusion, fields) => ({ name: 'e2e', conclusion, ...fields });
const lint = { name: 'lint', conclusion: 'FAILURE' };
const [RED, GREEN] = [{ checks: [e2e('FAILURE')] }, { checks: [e2e('SUCCESS')] }];

/** Ordinary refreshes see each state of one pull request, and then the same job fails on another. */
async function failAgainAfter([first, ...states], other = 'acme/api#2') {
  const { app, github, paste } = await openGitHubApp();
  github.pull('acme/api#1', first);
  await paste('acme/api#1');
  for (const state of states) {
    github.pull('acme/api#1', state);
    await app.call('github.refresh');
  }
  github.pull(other, RED);
  const { id } = await paste(other);
  return { app, github, id, flakes: () => app.run('github.details', { id }).flakes };
}

test.each([
  ['passes on the same commit', 1, [RED, GREEN]],
  ['passes and merges between two refreshes', 1, [RED, { ...GREEN, state: 'merged' }]],
  [
    'passes while another stays red',
    1,
    [RED, { checks: [e2e(null), lint], title: 'New' }, { checks: [e2e('SUCCESS'), lint] }],
  ],
  ['passes on a new commit', 0, [RED, { ...GREEN, head: 'b'.repeat(40) }]],
  ['passes for another event', 0, [RED, { checks: [e2e('SUCCESS', { event: 'push' })] }]],
  ['was only cancelled', 0, [{ checks: [e2e('CANCELLED')] }, GREEN]],
  ['had passed before', 0, [GREEN, RED]],
])('a failed job that %s gives %i flakes', async (_name, count, states) => {
  expect((await failAgainAfter(states)).flakes()).toHaveLength(count);
});

test('a flake belongs to its repository', async () => {
  expect((await failAgainAfter([RED, GREEN], 'acme/web#2')).flakes()).toEqual([]);
});

test('only the user tracks a flake, once, and its brief is to investigate on a separate branch', async () => {
  const { app, github, id, flakes } = await failAgainAfter([RED, GREEN]);
  const job = { repository: 'acme/api', workflow: 'CI', name: 'e2e' };
  expect((await app.call('work.brief', { id })).text).toContain('may be a flake');
  await expect(app.core.call('github.trackFlake', job, 'agent')).rejects.toThrow(/Only the user/);
  expect(app.run('todos.list', {}).total).toBe(2);

  const todo = app.run('github.trackFlake', job);
  expect(app.run('github.trackFlake', job).id).toBe(todo.id);
  expect(flakes()).toMatchObject([{ trackedBy: todo.id }]);
  github.log('acme/api', 1, 'Timed out');
  expect((await app.call('work.brief', { id: todo.id })).text).toMatch(
    /flaky job in acme\/api.*separate branch[^]*> Timed out/,
  );

  await app.call('history.undo');
  expect(flakes()).toMatchObject([{ trackedBy: null }]);
});
