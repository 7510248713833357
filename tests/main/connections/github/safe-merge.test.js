import { expect, test } from 'vitest';
import { openGitHubApp } from '../../../support/github-app.js';
import { connectedClient } from '../../../support/github/client.js';

const PR = 'acme/api#1';
const APPROVED = { reviews: [{ by: 'ana', state: 'APPROVED' }] };
const OPTIONAL_FAILURE = { checks: [{ name: 'lint', conclusion: 'FAILURE' }] };

/** An admin's approved pull request, which GitHub would merge whatever its branch protection says. */
async function openAsAdmin(fields = {}) {
  const { app, github, paste } = await openGitHubApp();
  github.repo('acme/api', { admin: true, requiresResolution: true, readers: ['passer-by'] });
  const pull = github.pull(PR, { ...APPROVED, ...fields });
  const { id } = await paste(PR);
  const plan = (kind) => app.call('github.plan', { id, url: pull.url, kind });
  return { app, github, id, pull, plan, perform: ({ planned }) => app.call('github.perform', planned) };
}

test.each([
  [{ decision: 'REVIEW_REQUIRED' }, /blocked by branch protection: it lacks an approval/],
  [{ checks: [{ name: 'unit', conclusion: 'FAILURE', required: true }] }, /blocked .* failed \(unit\)/],
  [{ checks: [{ conclusion: null, required: true }] }, /blocked .* still running/],
  [{ threads: [[{ by: 'ana', text: 'Rename this' }]] }, /blocked .* 1 unresolved thread/],
  [{ mergeState: 'BLOCKED' }, /blocked .* its page on GitHub says which/],
  [{ behind: true }, /behind main\. Update the branch/],
  [{ mergeable: 'CONFLICTING' }, /merge conflicts/],
  [{ mergeState: 'UNKNOWN' }, /not yet worked out/],
  [{ stack: [PR] }, /part of a stack/],
  [{ reviews: [{ by: 'passer-by', state: 'APPROVED' }] }, /moved on/],
  [{ usesQueue: true }, /moved on/],
])('a merge is refused when confirming and when planning: %j', async (change, cause) => {
  const { github, plan, perform } = await openAsAdmin();
  const confirmed = await plan('merge');
  github.pull(PR, change);
  await expect(perform(confirmed)).rejects.toThrow(cause);
  await expect(plan('merge')).rejects.toThrow(cause);
  expect(github.writes).toEqual([]);
});

test('the test server lets only an admin merge past branch protection', async () => {
  const { github, client } = await connectedClient();
  const { id, head } = github.pull(PR, { behind: true });
  await expect(client.merge(id, head, 'MERGE')).rejects.toThrow(/rule violations/);
  github.repo('acme/api', { admin: true });
  await client.merge(id, head, 'MERGE');
  expect(github.writes).toMatchObject([{ action: 'merge', bypassed: true }]);
});

test.each(['merge', 'enqueue'])(
  'checks that are not required allow %s only after a warning',
  async (kind) => {
    const { github, plan, perform } = await openAsAdmin({ usesQueue: kind === 'enqueue' });
    const whileGreen = await plan(kind);
    expect(whileGreen.planned.warning).toBeUndefined();
    github.pull(PR, OPTIONAL_FAILURE);
    await expect(perform(whileGreen)).rejects.toThrow(/changed since you confirmed.*lint/);
    const warned = await plan(kind);
    expect(warned.sentence).toContain(kind === 'merge' ? 'into main' : 'merge queue');
    expect(warned.planned.warning).toContain('Some checks have failed (lint)');
    await perform(warned);
    expect(github.writes).toEqual([expect.not.objectContaining({ bypassed: true })]);
  },
);

test('a merge is refused if its base branch has changed since it was confirmed', async () => {
  const { github, plan, perform } = await openAsAdmin();
  const confirmed = await plan('merge');
  github.pull(PR, { base: 'release' });
  await expect(perform(confirmed)).rejects.toThrow(/now goes into release, not main/);
});

test('a branch that is behind is updated, at the commit that was confirmed', async () => {
  const { app, github, id, plan, perform } = await openAsAdmin({ behind: true });
  const outdated = await plan('update-branch');
  github.pull(PR, { head: 'b'.repeat(40) });
  await expect(perform(outdated)).rejects.toThrow(/new commit/);
  const confirmed = await plan('update-branch');
  await expect(app.call('github.perform', confirmed.planned, 'agent')).rejects.toThrow(/assistant may not/);
  await perform(confirmed);
  expect(github.writes).toEqual([
    { action: 'update-branch', ref: PR, method: 'MERGE', head: 'b'.repeat(40) },
  ]);
  expect(app.get(id).status).toBe('Approved, CI running');
  await expect(plan('update-branch')).rejects.toThrow(/moved on/);
});

test('an update that needs the workflow scope says how to get it', async () => {
  const { github, plan, perform } = await openAsAdmin({ behind: true });
  github.repo('acme/api', { changedWorkflows: true });
  await expect(perform(await plan('update-branch'))).rejects.toThrow(/ci\.yml.*gh auth refresh -s workflow/);
  const errors = [
    { type: 'FORBIDDEN', message: 'Unable to determine it; `workflows` scope may be required.' },
  ];
  github.intercept(({ body }) => body?.query?.startsWith('mutation') && { body: { errors } });
  await expect(perform(await plan('update-branch'))).rejects.toThrow(/gh auth refresh -s workflow/);
});

test.each(['manual', 'failed_checks'])(
  'after leaving the queue for %s it can be enqueued again',
  async (queueReason) => {
    const { github, pull, plan, perform } = await openAsAdmin({ queue: 'queued' });
    await expect(plan('enqueue')).rejects.toThrow(/In merge queue/);
    github.pull(PR, { queue: 'ejected', queueReason });
    const confirmed = await plan('enqueue');
    expect(confirmed.sentence).toMatch(/merge queue again/);
    await perform(confirmed);
    expect(pull.queue).toBe('queued');
  },
);

test('a stacked pull request is not enqueued', async () => {
  const { plan } = await openAsAdmin({ usesQueue: true, stack: [PR] });
  await expect(plan('enqueue')).rejects.toThrow(/part of a stack/);
});
