/** The issue that is being worked on. It has no worktree yet, so Work on it makes one. */
export async function* addNow({ at, call }) {
  yield at(0, -20);
  const { rows } = await call('todos.list', { type: 'Issue' });
  const [{ id }] = rows;
  const workPlan = '1. A token bucket for each API key\n2. Answer 429 with Retry-After\n3. A burst test';
  await call('items.update', { id, workPlan, leftOff: 'bucket works, the burst test is still red' });
  await call('work.setStage', { id, stage: 'execute' });
  await call('work.makeNow', { id });
}
