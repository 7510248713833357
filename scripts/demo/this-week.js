const steps = (titles, ticked) => titles.map((title, at) => ({ title, done: at < ticked }));

/** What fills Today, Waiting and Approvals. */
export async function* addThisWeek({ at, call, day, todo, reminder }) {
  yield at(-16);
  await reminder('Job alert: staff engineer, decide whether to apply', { domain: 'life' });
  await reminder('Parcel with the new keyboard delivered', { done: day(-16), domain: 'life' });
  await todo('Sign the data agreement', { status: '[BLOCKED] Waiting on Legal', domain: 'work' });

  yield at(-6);
  await call('priorities.save', { text: 'Finish the billing migration before the quarter ends' });
  await reminder('Leaving drinks at the Crooked Heron', { due: `${day(-5)}T18:00` });
  await reminder('Parcel with the desk lamp in transit', { due: day(-4), domain: 'life' });
  await reminder('Send the gas meter reading', { due: day(-2), domain: 'life' });
  await todo('Book the boiler service', { due: day(-7), domain: 'life' });
  await todo('Return the borrowed drill', { due: day(-3), domain: 'life' });
  await reminder('Ski trip paperwork', {
    checklist: steps(['Consent form', 'Insurance'], 2),
    domain: 'life',
  });
  await reminder('Pay print invoice 4471', { due: day(3) });
  await reminder('Awaiting a quote from the venue team', { domain: 'work' });

  yield at(-1);
  await reminder('Pay the print invoice 4471 by transfer', { due: day(5) });
  await reminder('Call the dentist', { due: `${day(0)}T15:30`, domain: 'life' });
  await reminder('Water the plants', {
    repeat: { rule: 'FREQ=WEEKLY', start: `${day(1)}T09:00` },
    domain: 'life',
  });
  await reminder('Pay the rent', { repeat: { rule: 'FREQ=MONTHLY', start: day(12) }, domain: 'life' });
  await todo('Release 4.2', {
    type: 'Process',
    due: day(4),
    checklist: steps(['Cut the branch', 'Run the smoke tests', 'Tag and publish', 'Announce it'], 1),
  });
  await todo('Answer the question about retention', { status: 'Slack saved', due: day(1) });
  const key = await todo('Rotate the signing key', { due: day(2) });
  const spike = await todo('Try the new profiler');
  await call('items.remove', { ids: [spike.id] });

  yield at(0, -25);
  await todo('Draft the incident summary', {
    due: day(0),
    starred: true,
    labels: ['incident'],
    domain: 'work',
    checklist: steps(['Collect the timeline', 'Add the latency graphs', 'List the follow-ups'], 1),
    notes:
      'Uploads failed for **41 minutes**. The retry budget ran out because `timeout` was read as seconds.',
  });
  yield at(0, -10);
  await call('board.note', { id: key.id, body: 'The current key expires at the end of the month.' }, 'agent');
  const change = {
    verb: 'update_todo',
    target: key.id,
    payload: { priority: 'P1' },
    reason: 'The key expires this month',
  };
  await call('board.propose', { changes: [change] }, 'agent');
}
