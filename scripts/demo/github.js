/** Todos in every state that GitHub can put them in, read from a server on this computer. */
export async function followGitHub({ at, call, github, todo }) {
  const theirs = (author, fields) => ({ author, requested: ['me'], ...fields });
  const follow = (ref) => call('capture.add', { text: ref });

  at(-9);
  const dark = 'acme/web#880';
  github.pull(dark, {
    title: 'Dark mode tokens',
    author: 'design-systems',
    reviews: [{ by: 'me', state: 'CHANGES_REQUESTED' }],
  });
  await follow(dark);

  at(-3);
  github.pull('acme/storage#412', { title: 'Retry uploads on timeout', checks: 'pending' });
  github.pull('acme/api#1187', { title: 'Drop the legacy token path', requested: ['security-review'] });
  github.pull('acme/api#1192', { title: 'Page the audit endpoint', requested: ['api-owners'] });
  github.pull('acme/web#903', theirs('web-platform', { title: 'Paginate the audit log' }));
  github.issue('acme/api#1150', { title: 'Rate-limit the export endpoint', assignees: ['me'] });
  for (const ref of ['storage#412', 'api#1187', 'api#1192', 'web#903', 'api#1150'])
    await follow(`acme/${ref}`);

  const parts = [
    'Add the invoices table',
    'Write to both ledgers',
    'Read from the new ledger',
    'Drop the old ledger',
  ];
  const pulls = parts.map((title, part) => {
    const { ref } = github.pull(`acme/billing#${70 + part}`, {
      title,
      state: part < 2 ? 'merged' : 'open',
      draft: part === 3,
    });
    return { ref };
  });
  const work = { goal: 'Every invoice comes from the new ledger, with no downtime.', issue: null, pulls };
  await todo('Billing migration', {
    type: 'Workstream',
    priority: 'P1',
    work,
    checklist: [{ title: 'Tell Finance the date' }],
  });
  await call('github.refresh');

  at(0, -40);
  github.pull('acme/storage#412', { checks: 'failing' });
  github.pull('acme/api#1187', {
    requested: [],
    decision: 'APPROVED',
    reviews: [{ by: 'security-review', state: 'APPROVED' }],
  });
  github.pull('acme/infra#57', theirs('release-bot', { title: 'Raise the queue limits' }));
  await call('github.refresh');
  await call('github.scan');
}
