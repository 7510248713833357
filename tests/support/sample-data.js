/** Fills an empty store with an invented working day. `call` runs a command as the user. */
export async function addSampleData(call) {
  const { today } = await call('clock.now', {});
  const day = (offset) => new Date(Date.parse(today) + offset * 86_400_000).toISOString().slice(0, 10);
  const todo = (description, fields) => call('items.add', { description, ...fields });
  const reminder = (title, fields) => call('items.add', { kind: 'reminder', description: title, ...fields });

  await todo('Draft the incident summary', {
    due: day(0),
    starred: true,
    labels: ['incident'],
    domain: 'work',
    checklist: [
      { title: 'Collect the timeline', done: true },
      { title: 'Add the latency graphs' },
      { title: 'List the follow-ups' },
    ],
    notes:
      'Uploads failed for **41 minutes**. The retry budget ran out because `timeout` was read as seconds.',
  });
  await todo('acme/storage#412 Retry uploads on timeout', {
    type: 'PR',
    status: 'CI failing',
    priority: 'P1',
  });
  await todo('acme/api#1187 Drop the legacy token path', {
    type: 'PR',
    status: 'Approved, CI passing',
    priority: 'P1',
  });
  await todo('acme/web#903 Paginate the audit log', { type: 'Review', status: 'Pending' });
  await todo('Billing migration', { type: 'Workstream', status: '2/4 PRs merged', priority: 'P1' });
  await todo('acme/web#880 Dark mode tokens', {
    type: 'Review',
    status: '[BLOCKED] Reviewed, awaiting author',
  });
  await todo('acme/api#1150 Rate-limit the export endpoint', { type: 'Issue', status: 'Open' });
  await todo('Rotate the signing key', { due: day(2) });
  await todo('Tidy the on-call runbook', { priority: 'P4' });

  await reminder('Send the gas meter reading', { due: day(-2), domain: 'life' });
  await reminder('Call the dentist', { due: `${day(0)}T15:30`, domain: 'life' });
  await reminder('Ski trip paperwork', {
    checklist: ['Consent form', 'Insurance'].map((title) => ({ title, done: true })),
  });
  await reminder('Leaving drinks at the Crooked Heron', { due: `${day(-5)}T18:00` });
  await reminder('Pay print invoice 4471', { due: day(3) });
  await reminder('Pay the print invoice 4471 by transfer', { due: day(5) });
  await reminder('Water the plants', { repeat: { rule: 'FREQ=WEEKLY', start: `${day(4)}T09:00` } });
}
