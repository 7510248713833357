/** A todo whose agent has a question. The demo starts no program, so the agent only reports. */
export async function* addAgent({ at, call, todo }) {
  yield at(0, -2);
  const { id } = await todo('Page the audit log', { domain: 'work' });
  const text = 'Paging works and its tests pass. Should a page hold 50 entries, or 100?';
  await call('agents.report', { id, state: 'asking', text }, 'agent');
}
