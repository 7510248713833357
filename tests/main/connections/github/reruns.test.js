import { expect, test } from 'vitest';
import { offeredActions } from '../../../../src-shared/rules/pull-step';
import { openGitHubApp } from '../../../support/github-app.js';

const PR = 'acme/api#1';
const job = (name, conclusion, run, more) => ({ name, conclusion, run, workflow: `W${run}`, ...more });

async function tracking(fields) {
  const { app, github, paste, after } = await openGitHubApp();
  const { url } = github.pull(PR, fields);
  const { id } = await paste(PR);
  return {
    github,
    plan: () => app.call('github.plan', { id, url, kind: 'rerun' }),
    perform: ({ planned }) => app.call('github.perform', planned),
    offered: async () => offeredActions((await after(id)).observed.pulls[0]),
    next: () => app.get(id).next,
  };
}

test('the newest failure of each Actions job is re-run, but not while its run is going', async () => {
  const { github, plan, perform } = await tracking({
    checks: [
      job('lint', 'SUCCESS', 2, { workflow: 'Lint', at: '2026-03-02T10:00:00Z' }),
      job('lint', 'FAILURE', 1, { workflow: 'Lint', at: '2026-03-01T10:00:00Z' }),
      job('outside', 'FAILURE', null),
      job('unit', 'TIMED_OUT', 3),
      ...Array.from({ length: 100 }, (_, shard) => job(`shard ${shard}`, 'SKIPPED', 3)),
      job('quick', 'FAILURE', 4),
      job('slow', null, 4),
    ],
  });
  const confirmed = await plan();
  expect(confirmed.sentence).toMatch(/jobs of “W3” on .* still running there: “W4”/);
  await perform(confirmed);
  expect(github.writes).toEqual([{ action: 'rerun', ref: PR, id: 3 }]);
});

test('a refused run does not stop the others, and each is reported', async () => {
  const { github, plan, perform } = await tracking({
    checks: [job('a', 'FAILURE', 1), job('b', 'FAILURE', 2)],
  });
  const confirmed = await plan();
  github.pull(PR, { checks: [job('a', 'FAILURE', 1), job('c', null, 1), job('b', 'FAILURE', 2)] });
  await expect(perform(confirmed)).rejects.toThrow(/Running again: “W2”\. “W1”: .*already running/);
  expect(github.writes).toMatchObject([{ id: 2 }]);
});

test('a re-run is offered once the slow job beside the failed one has ended', async () => {
  const { github, plan, offered } = await tracking({ checks: [job('a', 'FAILURE', 1), job('b', null, 1)] });
  expect(await offered()).toEqual([]);
  await expect(plan()).rejects.toThrow(/still has jobs running/);
  github.pull(PR, { checks: [job('a', 'FAILURE', 1), job('b', 'SUCCESS', 1)] });
  expect(await offered()).toEqual(['rerun']);
});

test.each([{ run: null }, { status: true }])('a job outside Actions has no re-run: %j', async (kind) => {
  const { offered, next } = await tracking({ checks: [{ conclusion: 'FAILURE', ...kind }] });
  expect([await offered(), next()]).toMatchObject([[], { text: 'Fix CI', action: null }]);
});

test('once the job that ejected it has passed, only the queue is offered', async () => {
  const { github, plan, offered, next } = await tracking({
    reviews: [{ by: 'ana', state: 'APPROVED' }],
    queue: 'ejected',
    queueChecks: [job('e2e', 'FAILURE', 9)],
  });
  expect(await offered()).toEqual(['enqueue', 'rerun']);
  expect((await plan()).planned.runs).toMatchObject([{ id: 9 }]);
  github.pull(PR, { queueChecks: [job('e2e', 'SUCCESS', 9)] });
  expect([await offered(), next().action.kind]).toEqual([['enqueue'], 'enqueue']);
  github.pull(PR, { queueChecks: [job('e2e', 'FAILURE', 9)] });
  expect(await offered()).toEqual(['enqueue', 'rerun']);
});
