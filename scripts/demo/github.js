import { showFlake } from './flakes.js';

const passed = (count) =>
  Array.from({ length: count }, (_, at) => ({ name: `test ${at + 1}`, conclusion: 'SUCCESS' }));

const EXPORT_ISSUE = `One customer's nightly export made **4,000 requests a minute** and slowed the API for everyone.

- [x] Choose a limit for each plan
- [ ] Answer \`429\` with \`Retry-After\`
- [ ] Document the limit`;

/** A workstream whose open pull requests form a stack. */
async function addBillingMigration({ github, todo }) {
  const ref = (part) => `acme/billing#${70 + part}`;
  const stack = [ref(2), ref(3)];
  const parts = [
    { title: 'Add the invoices table', state: 'merged' },
    { title: 'Write to both ledgers', state: 'merged' },
    { title: 'Read from the new ledger', branch: 'read-ledger', stack, requested: ['kim'] },
    { title: 'Drop the old ledger', branch: 'drop-ledger', base: 'read-ledger', stack, draft: true },
  ];
  const pulls = parts.map((fields, part) => ({ ref: github.pull(ref(part), fields).ref }));
  const work = { goal: 'Every invoice comes from the new ledger, with no downtime.', issue: null, pulls };
  await todo('Billing migration', {
    type: 'Workstream',
    priority: 'P1',
    work,
    checklist: [{ title: 'Tell Finance the date' }],
  });
}

/** Todos in every state that GitHub can put them in, read from a server on this computer. */
export async function* followGitHub({ at, call, github, todo }) {
  const theirs = (author, fields) => ({ author, requested: ['me'], ...fields });
  const size = (additions, deletions, changedFiles) => ({ additions, deletions, changedFiles });
  const approvedBy = (by) => ({ requested: [], decision: 'APPROVED', reviews: [{ by, state: 'APPROVED' }] });
  async function follow(ref, fields, kind = 'pull') {
    github[kind](ref, fields);
    await call('capture.add', { text: ref });
  }

  yield at(-9);
  await follow('acme/web#880', {
    title: 'Dark mode tokens',
    author: 'kim',
    reviews: [{ by: 'me', state: 'CHANGES_REQUESTED' }],
  });

  yield at(-6);
  await follow(
    'acme/web#910',
    theirs('ana', { title: 'Rewrite the router on the new data layer', ...size(1840, 960, 42) }),
  );

  yield at(-3);
  await follow('acme/storage#412', {
    title: 'Retry multipart uploads on gateway timeout',
    branch: 'retry-uploads',
    ...size(212, 31, 6),
    checks: passed(14),
    requested: ['ana', 'bo'],
    threads: [[{ by: 'ana', path: 'upload/retry.ts', text: 'The back-off could take a cap.' }]],
  });
  await follow('acme/api#201', { title: 'Scoped service tokens', ...size(340, 58, 9), requested: ['bo'] });
  await follow('acme/api#1187', {
    title: 'Drop the legacy token path',
    ...size(6, 184, 4),
    requested: ['bo'],
  });
  await follow('acme/api#1192', {
    title: 'Page the audit endpoint',
    branch: 'audit-pages',
    ...size(96, 12, 3),
    requested: ['ana'],
  });
  await follow(
    'acme/api#1150',
    { title: 'Rate-limit the export endpoint', assignees: ['me'], body: EXPORT_ISSUE },
    'issue',
  );
  await addBillingMigration({ github, todo });
  await call('github.refresh');

  yield at(-1);
  await showFlake({ call, github }, new Date(at(-1)).toISOString(), passed(14));
  github.pull('acme/storage#412', { ...approvedBy('ana'), requested: ['bo'], queue: 'queued' });
  github.pull('acme/billing#72', { ...approvedBy('kim'), behind: true });
  await call('github.refresh');

  yield at(0, -180);
  github.pull('acme/api#201', {
    threads: [[{ by: 'bo', path: 'auth/scopes.ts', text: 'Is this safe for rotated keys?' }]],
  });
  yield at(0, -90);
  github.pull('acme/api#1187', approvedBy('bo'));
  yield at(0, -40);
  github.pull('acme/storage#412', {
    queue: 'ejected',
    queueChecks: [{ name: 'e2e (shard 3)', conclusion: 'FAILURE' }, ...passed(14)],
  });
  github.issue('acme/infra#57', { title: 'Raise the queue limits', assignees: ['me'] });
  await call('github.refresh');
  await call('sources.scan', { source: 'github' });

  yield at(0, -30);
  await call('settings.update', { githubWatch: true });
  github.pull('acme/api#1203', theirs('kim', { title: 'Hotfix: null tenant in webhook', ...size(4, 1, 1) }));
  await call('github.refresh');
}
