import { join } from 'node:path';
import { startRun } from '../../src-main/assist/work/agents/runs';

const COMMAND = ['node', join(import.meta.dirname, 'stand-in-agent.cjs')];

/** A todo whose agent has asked a question and ended. An answer starts the stand-in, which then finishes. */
export async function* addAgent({ at, call, todo }, core) {
  yield at(0, -25);
  const item = await todo('Page the audit log', { domain: 'work' });
  const { clones } = await call('work.setup');
  const work = { id: item.id, clone: clones['acme/api'] ?? null };
  const { steps } = await call('work.preview', work);
  const { worktree } = await call('work.start', { ...work, agreed: steps });
  await call('work.setLauncher', { kind: 'agent', launcher: COMMAND });
  const launch = {
    folder: worktree ?? core.home,
    terminal: [],
    command: COMMAND,
    options: [],
    isForeign: false,
  };
  const run = await startRun(core, item, launch);

  yield at(0, -2);
  const text = 'Paging works and its tests pass. Should a page hold 50 entries, or 100?';
  await call('agents.report', { id: item.id, state: 'asking', text, run: run.id }, 'agent');
}
