/** A todo that waits for another, one whose wait is over, and one that repeats. */
export async function* addWaits({ at, call, day, todo }) {
  yield at(-2);
  const draft = await todo('Draft the migration guide');
  await todo('Send the guide to support', { wait: { event: 'done', on: draft.id } });
  const notes = await todo('Publish the SDK 4.0 release notes');
  await todo('Announce SDK 4.0', { wait: { event: 'done', on: notes.id } });
  await todo('Send the weekly update', { repeat: { rule: 'FREQ=WEEKLY', start: day(3) } });
  yield at(0, -55);
  await call('items.complete', { ids: [notes.id] });
}
