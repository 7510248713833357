// Keeps every run's state true: it takes in the mailbox, and looks for deaths and silence.
import type { CheckedInput } from '../../../../src-shared/contract';
import type { AgentRun, ProcessMark } from '../../../../src-shared/records/agent-run';
import { hear, noticeSilence } from '../../../../src-shared/rules/agent-run';
import type { Core } from '../../../kernel/core/core';
import { agentRuns } from '../../../kernel/records/agent-runs';
import type { Store } from '../../../kernel/store/store';
import { letterNames, readLetter, removeLetter } from '../../../platform/agent-mailbox';
import { hasProcess, startOfProcess } from '../../../platform/process-start';
import { changeRuns } from './runs';

type Depth = CheckedInput<'agents.check'>['processes'];

async function hasVanished({ pid, started }: ProcessMark, depth: Depth): Promise<boolean> {
  if (depth === 'skip') return false;
  if (!hasProcess(pid)) return true;
  // Only Linux tells a start time without starting a program.
  const now = depth === 'by-start-time' || process.platform === 'linux' ? await startOfProcess(pid) : null;
  return now !== null && started !== '' && now !== started;
}

function takeLetters(home: string, store: Store): void {
  for (const name of letterNames(home)) {
    const letter = readLetter(home, name);
    const found = letter && agentRuns.all(store).find(({ run }) => run.id === letter.run);
    if (found) agentRuns.set(store, found, hear(found.run, letter.event, letter.at));
    removeLetter(home, name);
  }
}

/** With `hasSlept`, the time since the last check does not count as silence. */
export async function checkRuns(core: Core, depth: Depth, hasSlept = false): Promise<void> {
  const runs = agentRuns.all(core.store).map(({ run }) => run);
  // The processes are looked at before the mailbox, where a wrapper that has just ended says how.
  const vanished = new Map<string, number>();
  for (const { id, process } of runs)
    if (process && (await hasVanished(process, depth))) vanished.set(id, process.pid);
  const now = core.clock().instant;
  function settle(run: AgentRun): AgentRun {
    if (run.process && vanished.get(run.id) === run.process.pid) return hear(run, { type: 'vanished' }, now);
    return hasSlept ? hear(run, { type: 'woke' }, now) : noticeSilence(run, now);
  }
  if (letterNames(core.home).length === 0 && runs.every((run) => settle(run) === run)) return;
  await changeRuns(core, (store) => {
    takeLetters(core.home, store);
    for (const { uid, run } of agentRuns.all(store)) agentRuns.set(store, { uid }, settle(run));
  });
  // A run whose wrapper has vanished now follows the agent's own process, which may have gone too.
  if (vanished.size > 0) await checkRuns(core, depth);
}
