/** Labels, a saved filter, and todos grouped under the billing workstream. */
export async function* organise({ at, call, todo, day }) {
  yield at(-1, 60);
  await todo('Write the take-home exercise', { labels: ['hiring'], priority: 'P3' });
  await todo('Read https://example.com/handbook/interviews/scorecards', {
    labels: ['hiring'],
    priority: 'P4',
  });

  const [{ id: workstream }] = await call('workstreams.list');
  const finished = await todo('Agree the cut-over date with finance', { done: day(-1) });
  const open = await todo('Write the rollback plan', { priority: 'P3' });
  await call('workstreams.group', { ids: [finished.id, open.id], under: { id: workstream } });

  for (const text of ['Look into a standing desk', 'Ask Priya about the conference budget'])
    await call('capture.add', { text, kind: 'todo' });

  const reviews = {
    name: 'Open reviews',
    show: 'open',
    sort: 'priority',
    type: 'Review',
    label: '',
    text: '',
  };
  await call('settings.update', { savedFilters: [reviews] });
}
